// Agglomeration on rows of 32-bit floats. A row has one cluster's values to all others, infinite for those that are gone.
// Arguments of type usize are addresses, or lengths in bytes that are multiples of 64.
// A step is five words: the offsets in a row of the merged clusters a and b, their sizes, and the value between them.

enum Linkage {
  Single,
  Complete,
  Average,
  Centroid,
  Ward,
}

const STEP: usize = 20;

/** The value from a cluster of this size to the union of a and b (Lance and Williams 1967). */
function joined(linkage: i32, step: usize, toA: v128, toB: v128, size: v128): v128 {
  const lower = f32x4.pmin(toA, toB);
  if (linkage === Linkage.Single) return lower;
  if (linkage === Linkage.Complete) return f32x4.pmax(toA, toB);
  const own = linkage === Linkage.Ward ? size : f32x4.splat(0);
  const sizeA = f32x4.add(v128.load32_splat(step, 8), own);
  const share = f32x4.div(f32x4.splat(1), f32x4.add(sizeA, v128.load32_splat(step, 12)));
  const shareA = f32x4.mul(sizeA, share);
  const shareB = f32x4.mul(f32x4.add(v128.load32_splat(step, 12), own), share);
  const shareBetween = linkage === Linkage.Centroid ? f32x4.mul(shareA, shareB) : f32x4.mul(own, share);
  const mean = f32x4.add(f32x4.mul(shareA, toA), f32x4.mul(shareB, toB));
  const value = f32x4.sub(mean, f32x4.mul(shareBetween, v128.load32_splat(step, 16)));
  // Only centroid linkage can bring a cluster closer by a merge. For the others, the bound keeps rounding from doing
  // so.
  return f32x4.pmax(value, linkage === Linkage.Centroid ? f32x4.splat(0) : lower);
}

/** Applies the steps that a cluster of this size has not seen yet to its row. */
export function catchUp(linkage: i32, step: usize, end: usize, row: usize, size: f32): void {
  const sizes = f32x4.splat(size);
  for (; step < end; step += STEP) {
    const a = row + load<u32>(step);
    const b = row + load<u32>(step, 4);
    const value = inline.always(joined(linkage, step, v128.load32_zero(a), v128.load32_zero(b), sizes));
    store<f32>(b, f32x4.extract_lane(value, 0));
    store<u32>(a, 0x7f800000);
  }
}

/** Makes the row of b that of the union. It rounds exactly as `catchUp` does, so values stay symmetric. */
export function unite(linkage: i32, step: usize, a: usize, b: usize, sizes: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(
      b + at,
      inline.always(joined(linkage, step, v128.load(a + at), v128.load(b + at), v128.load(sizes + at))),
    );
  }
}

/** The index of a row's first lowest value. Floats that are not negative order as their bits do. */
export function lowest(row: usize, bytes: usize): i32 {
  let least = i32x4.splat(i32.MAX_VALUE);
  for (let at = row; at < row + bytes; at += 64) {
    const first = i32x4.min_s(v128.load(at), v128.load(at, 16));
    least = i32x4.min_s(least, i32x4.min_s(first, i32x4.min_s(v128.load(at, 32), v128.load(at, 48))));
  }
  least = i32x4.min_s(least, v128.shuffle<i32>(least, least, 2, 3, 0, 1));
  least = i32x4.min_s(least, v128.shuffle<i32>(least, least, 1, 0, 3, 2));
  let at = row;
  while (!v128.any_true(i32x4.eq(v128.load(at), least))) at += 16;
  return <i32>((at - row) >> 2) + ctz(i32x4.bitmask(i32x4.eq(v128.load(at), least)));
}
