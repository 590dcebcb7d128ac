// Arithmetic on vectors of 64 single-precision numbers, which lie one after another and are given by their numbers.

const BYTES: usize = 256;

export function dot(first: usize, second: usize): f32 {
  const x = first * BYTES;
  const y = second * BYTES;
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < BYTES; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(x + at), v128.load(y + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(x + at, 16), v128.load(y + at, 16)));
  }
  const sum = f32x4.add(even, odd);
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
  );
}

/** target += factor · source */
export function add(target: usize, source: usize, factor: f32): void {
  const x = target * BYTES;
  const y = source * BYTES;
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < BYTES; at += 16) {
    v128.store(x + at, f32x4.add(v128.load(x + at), f32x4.mul(factors, v128.load(y + at))));
  }
}

/** target *= factor */
export function scale(target: usize, factor: f32): void {
  const x = target * BYTES;
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < BYTES; at += 16) v128.store(x + at, f32x4.mul(factors, v128.load(x + at)));
}

export function clear(target: usize): void {
  memory.fill(target * BYTES, 0, BYTES);
}

/** target += factor · the 64 signed bytes that start at an address */
export function addBytes(target: usize, address: usize, factor: f32): void {
  const x = target * BYTES;
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < 64; at += 4) {
    const bytes = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(address + at)));
    const to = x + 4 * at;
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factors, f32x4.convert_i32x4_s(bytes))));
  }
}

/** Like `addBytes`, but the bytes are picked: `picks` holds 64 integers, which are their distances from the address. */
export function addPickedBytes(target: usize, address: usize, picks: usize, factor: f32): void {
  const x = target * BYTES;
  const list = picks * BYTES;
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < BYTES; at += 16) {
    let bytes = i32x4.splat(load<i8>(address + load<u32>(list + at)));
    bytes = i32x4.replace_lane(bytes, 1, load<i8>(address + load<u32>(list + at, 4)));
    bytes = i32x4.replace_lane(bytes, 2, load<i8>(address + load<u32>(list + at, 8)));
    bytes = i32x4.replace_lane(bytes, 3, load<i8>(address + load<u32>(list + at, 12)));
    v128.store(x + at, f32x4.add(v128.load(x + at), f32x4.mul(factors, f32x4.convert_i32x4_s(bytes))));
  }
}

/** Writes the dot products of a vector with `count` consecutive ones, from the start of the target on. */
export function dots(target: usize, vector: usize, first: usize, count: usize): void {
  for (let at: usize = 0; at < count; at++) store<f32>(target * BYTES + 4 * at, dot(vector, first + at));
}

/** Adds the dot products of a vector with 64 others, whose distances from `first` are the integers of `picks`. */
export function addPickedDots(target: usize, vector: usize, first: usize, picks: usize): void {
  for (let at: usize = 0; at < BYTES; at += 4) {
    const to = target * BYTES + at;
    store<f32>(to, load<f32>(to) + dot(vector, first + load<u32>(picks * BYTES + at)));
  }
}

/**
 * Takes the values of `count` consecutive vectors for the logarithms of odds, and replaces them by the square roots of
 * their probabilities. The exponential function is approximated by (1 + x / 256) to the power of 256.
 */
export function rootsOfChances(first: usize, count: usize): void {
  const start = first * BYTES;
  const end = start + count * BYTES;
  let highest = v128.load(start);
  for (let at = start; at < end; at += 16) highest = f32x4.pmax(highest, v128.load(at));
  highest = f32x4.pmax(highest, v128.shuffle<f32>(highest, highest, 2, 3, 0, 1));
  highest = f32x4.pmax(highest, v128.shuffle<f32>(highest, highest, 1, 0, 3, 2));
  for (let at = start; at < end; at += 16) {
    // The floor keeps the squares, and their squares, away from subnormal numbers, whose arithmetic is slow.
    const below = f32x4.pmax(f32x4.sub(v128.load(at), highest), f32x4.splat(-32));
    let root = f32x4.add(f32x4.splat(1), f32x4.mul(below, f32x4.splat(1 / 512.0)));
    for (let squaring = 0; squaring < 8; squaring++) root = f32x4.mul(root, root);
    v128.store(at, root);
  }
  let total: f32 = 0;
  for (let vector = first; vector < first + count; vector++) total += dot(vector, vector);
  for (let vector = first; vector < first + count; vector++) scale(vector, 1 / sqrt<f32>(total));
}
