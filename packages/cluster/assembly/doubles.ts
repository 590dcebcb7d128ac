// Arithmetic on vectors of doubles, given by address and by a length in bytes that is a multiple of 32.

export function dot(x: usize, y: usize, bytes: usize): f64 {
  let first = f64x2.splat(0);
  let second = first;
  for (let at: usize = 0; at < bytes; at += 32) {
    first = f64x2.add(first, f64x2.mul(v128.load(x + at), v128.load(y + at)));
    second = f64x2.add(second, f64x2.mul(v128.load(x + at, 16), v128.load(y + at, 16)));
  }
  const sum = f64x2.add(first, second);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** z −= a·x + b·y */
export function subtract(z: usize, a: f64, x: usize, b: f64, y: usize, bytes: usize): void {
  const as = f64x2.splat(a);
  const bs = f64x2.splat(b);
  for (let at: usize = 0; at < bytes; at += 16) {
    const both = f64x2.add(f64x2.mul(as, v128.load(x + at)), f64x2.mul(bs, v128.load(y + at)));
    v128.store(z + at, f64x2.sub(v128.load(z + at), both));
  }
}

/** (x, y) = (c·x + s·y, c·y − s·x) */
export function rotate(x: usize, y: usize, c: f64, s: f64, bytes: usize): void {
  const cs = f64x2.splat(c);
  const ss = f64x2.splat(s);
  for (let at: usize = 0; at < bytes; at += 16) {
    const xs = v128.load(x + at);
    const ys = v128.load(y + at);
    v128.store(x + at, f64x2.add(f64x2.mul(cs, xs), f64x2.mul(ss, ys)));
    v128.store(y + at, f64x2.sub(f64x2.mul(cs, ys), f64x2.mul(ss, xs)));
  }
}
