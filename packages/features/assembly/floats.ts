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
