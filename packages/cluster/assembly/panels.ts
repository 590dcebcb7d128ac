// Arithmetic on panels: matrices of 32-bit floats whose rows have 16 columns, which is four vectors and one cache line.
// Arguments of type usize are addresses or distances in bytes.

const ROW: usize = 64;

/** Adds two rows of A, times the panel B of `depth` rows, to two rows of C. */
export function multiplyPair(a: usize, aRow: usize, aStep: usize, b: usize, depth: i32, c: usize, cRow: usize): void {
  const d = c + cRow;
  let c0 = v128.load(c);
  let c1 = v128.load(c, 16);
  let c2 = v128.load(c, 32);
  let c3 = v128.load(c, 48);
  let d0 = v128.load(d);
  let d1 = v128.load(d, 16);
  let d2 = v128.load(d, 32);
  let d3 = v128.load(d, 48);
  for (const end = b + <usize>depth * ROW; b < end; b += ROW) {
    const x = v128.load32_splat(a);
    const y = v128.load32_splat(a + aRow);
    a += aStep;
    let part = v128.load(b);
    c0 = f32x4.add(c0, f32x4.mul(x, part));
    d0 = f32x4.add(d0, f32x4.mul(y, part));
    part = v128.load(b, 16);
    c1 = f32x4.add(c1, f32x4.mul(x, part));
    d1 = f32x4.add(d1, f32x4.mul(y, part));
    part = v128.load(b, 32);
    c2 = f32x4.add(c2, f32x4.mul(x, part));
    d2 = f32x4.add(d2, f32x4.mul(y, part));
    part = v128.load(b, 48);
    c3 = f32x4.add(c3, f32x4.mul(x, part));
    d3 = f32x4.add(d3, f32x4.mul(y, part));
  }
  storeRow(c, c0, c1, c2, c3);
  storeRow(d, d0, d1, d2, d3);
}

/** C += A·B for a panel B. Element (i, k) of A is at `a + i·aRow + k·aStep`. An odd number of rows is rounded up. */
export function multiply(
  rows: i32,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  depth: i32,
  c: usize,
  cRow: usize,
): void {
  // B is taken 256 rows at a time, so that they stay in the first-level cache.
  for (let done: usize = 0; <i32>done < depth; done += 256) {
    const some = min(256, depth - <i32>done);
    for (let row: usize = 0; <i32>row < rows; row += 2) {
      multiplyPair(a + row * aRow + done * aStep, aRow, aStep, b + done * ROW, some, c + row * cRow, cRow);
    }
  }
}

function storeRow(at: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(at, first);
  v128.store(at, second, 16);
  v128.store(at, third, 32);
  v128.store(at, fourth, 48);
}

// The next three sum a term over the entries of one sparse row x, against the 16 columns y of a panel.
// An entry is the offset of its row in the panel, then its value.

/** Σ |x − y| − |y| */
export function sumAbsolute(entries: usize, end: usize, panel: usize, out: usize): void {
  for (let part: usize = 0; part < ROW; part += 16) {
    let sum = f32x4.splat(0);
    for (let at = entries; at < end; at += 8) {
      const y = v128.load(panel + part + load<u32>(at));
      sum = f32x4.add(sum, f32x4.sub(f32x4.abs(f32x4.sub(v128.load32_splat(at, 4), y)), f32x4.abs(y)));
    }
    v128.store(out + part, sum);
  }
}

/** −Σ x·ln(1 − w + w·y / x) */
export function sumSkew(entries: usize, end: usize, panel: usize, out: usize, weight: f32): void {
  const rest = f32x4.splat(1 - weight);
  storeRow(out, f32x4.splat(0), f32x4.splat(0), f32x4.splat(0), f32x4.splat(0));
  for (let at = entries; at < end; at += 8) {
    const x = v128.load32_splat(at, 4);
    const ratio = f32x4.splat(weight / load<f32>(at, 4));
    const row = panel + load<u32>(at);
    for (let part: usize = 0; part < ROW; part += 16) {
      const mixed = f32x4.add(rest, f32x4.mul(ratio, v128.load(row + part)));
      v128.store(out + part, f32x4.sub(v128.load(out + part), f32x4.mul(x, inline.always(logarithm(mixed)))));
    }
  }
}

/** Σ y·ln y − (x + y)·ln(x + y), where each y·ln y is stored `shift` bytes after its y. */
export function sumEntropy(entries: usize, end: usize, panel: usize, out: usize, shift: usize): void {
  storeRow(out, f32x4.splat(0), f32x4.splat(0), f32x4.splat(0), f32x4.splat(0));
  for (let at = entries; at < end; at += 8) {
    const x = v128.load32_splat(at, 4);
    const row = panel + load<u32>(at);
    for (let part: usize = 0; part < ROW; part += 16) {
      const both = f32x4.add(x, v128.load(row + part));
      const term = f32x4.sub(v128.load(row + part + shift), f32x4.mul(both, inline.always(logarithm(both))));
      v128.store(out + part, f32x4.add(v128.load(out + part), term));
    }
  }
}

/** The natural logarithm: the exponent, plus a polynomial in the mantissa, which is taken between √½ and √2. */
function logarithm(value: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(value, i32x4.splat(0x3f3504f3)), 23);
  const t = f32x4.sub(i32x4.sub(value, i32x4.shl(exponent, 23)), f32x4.splat(1));
  // A minimax fit of ln(1 + t), with an error below 3e-7.
  const square = f32x4.mul(t, t);
  const low = f32x4.add(f32x4.splat(-0.50001486), f32x4.mul(t, f32x4.splat(0.33315542)));
  const middle = f32x4.add(f32x4.splat(-0.24897742), f32x4.mul(t, f32x4.splat(0.20492608)));
  const high = f32x4.add(f32x4.splat(-0.18761966), f32x4.mul(t, f32x4.splat(0.11986561)));
  const series = f32x4.add(low, f32x4.mul(square, f32x4.add(middle, f32x4.mul(square, high))));
  const whole = f32x4.mul(f32x4.convert_i32x4_s(exponent), f32x4.splat(<f32>Math.LN2));
  return f32x4.add(f32x4.add(whole, t), f32x4.mul(square, series));
}

/**
 * Y += A·Aᵀ·X for panels X and Y. A is given by columns: `ends` holds the address after each column's last entry,
 * and an entry is the offset of its row in a panel, then its value.
 */
export function multiplyGram(entries: usize, ends: usize, columns: i32, x: usize, y: usize): void {
  for (let column: usize = 0; <i32>column < columns; column++) {
    const end = <usize>load<u32>(ends + 4 * column);
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let at = entries; at < end; at += 8) {
      const row = x + load<u32>(at);
      const value = v128.load32_splat(at, 4);
      s0 = f32x4.add(s0, f32x4.mul(value, v128.load(row)));
      s1 = f32x4.add(s1, f32x4.mul(value, v128.load(row, 16)));
      s2 = f32x4.add(s2, f32x4.mul(value, v128.load(row, 32)));
      s3 = f32x4.add(s3, f32x4.mul(value, v128.load(row, 48)));
    }
    for (; entries < end; entries += 8) {
      const row = y + load<u32>(entries);
      const value = v128.load32_splat(entries, 4);
      v128.store(row, f32x4.add(v128.load(row), f32x4.mul(value, s0)));
      v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(value, s1)), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(value, s2)), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(value, s3)), 48);
    }
  }
}

/**
 * Adds multiples of sparse columns to the vector at address 0, up to the offset `limit`. The list has three words
 * for each: where its entries start and end, and the factor. Entries are in ascending order, so one test serves four.
 */
export function addColumns(list: usize, listEnd: usize, limit: u32): u32 {
  let fetched: u32 = 0;
  for (; list < listEnd; list += 12) {
    // WebAssembly has no prefetch, so a later column is read early to bring it into the cache. The sum of these reads
    // is returned only so that the compiler keeps them.
    if (list + 48 < listEnd) fetched += load<u32>(load<u32>(list, 48), 0);
    const end = <usize>load<u32>(list, 4);
    const factor = load<f32>(list, 8);
    let at = <usize>load<u32>(list);
    for (; at + 24 < end && load<u32>(at, 24) < limit; at += 32) {
      addEntry(at, factor);
      addEntry(at + 8, factor);
      addEntry(at + 16, factor);
      addEntry(at + 24, factor);
    }
    for (; at < end && load<u32>(at) < limit; at += 8) addEntry(at, factor);
  }
  return fetched;
}

function addEntry(at: usize, factor: f32): void {
  const place = <usize>load<u32>(at);
  store<f32>(place, load<f32>(place) + factor * load<f32>(at, 4));
}

/** Adds a constant and a second vector to `count` floats, and returns the lowest result. */
export function addUp(sums: usize, more: usize, constant: f32, count: i32): f32 {
  const constants = f32x4.splat(constant);
  const end = sums + 4 * <usize>count;
  let least = f32x4.splat(Infinity);
  for (; sums + 16 <= end; sums += 16, more += 16) {
    const sum = f32x4.add(f32x4.add(constants, v128.load(more)), v128.load(sums));
    least = f32x4.pmin(least, sum);
    v128.store(sums, sum);
  }
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  let lowest = min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1));
  for (; sums < end; sums += 4, more += 4) {
    store<f32>(sums, constant + load<f32>(more) + load<f32>(sums));
    lowest = min(lowest, load<f32>(sums));
  }
  return lowest;
}
