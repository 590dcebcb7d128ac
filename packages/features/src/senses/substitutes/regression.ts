// Learns a verb's senses from labelled uses, by ridge regression of each sense on the uses' directions.
import { type Bank, WIDTH } from "./bank.ts";

const RIDGE = 0.7;
/** How much of a sense's share among the labels is added to its score. Below 1, rare senses are chosen more readily. */
const PRIOR = 0.45;

/**
 * Gives each sense a vector and an offset, such that a use has the sense for which its direction scores highest.
 * @param directions The first of the labelled uses' vectors.
 * @param senses The number of each use's sense.
 */
export function regress(bank: Bank, directions: number, senses: readonly number[]) {
  const { dot, add, scale, clear } = bank;
  const count = new Set(senses).size;
  const weights = bank.allocate(count);
  const [residual, heading, image] = [bank.allocate(), bank.allocate(), bank.allocate()];
  const offsets = Array.from({ length: count }, (_, sense) => {
    const share = senses.filter((own) => own === sense).length / senses.length;
    // Conjugate gradients (Hestenes and Stiefel 1952) solve the normal equations in as many steps as a vector is long.
    clear(residual);
    for (const [use, own] of senses.entries()) add(residual, directions + use, (own === sense ? 1 : 0) - share);
    clear(heading);
    add(heading, residual, 1);
    let square = dot(residual, residual);
    for (let step = 0; step < WIDTH && square > 1e-8; step++) {
      clear(image);
      add(image, heading, RIDGE);
      for (const use of senses.keys()) add(image, directions + use, dot(directions + use, heading));
      const length = square / dot(heading, image);
      add(weights + sense, heading, length);
      add(residual, image, -length);
      const next = dot(residual, residual);
      scale(heading, next / square);
      add(heading, residual, 1);
      square = next;
    }
    return PRIOR * share;
  });
  return { weights, offsets };
}
