/**
 * Writes the position of every tab and line feed among the first `length` bytes to `out`, and returns how many
 * there are. The bytes must be followed by 64 zeros, and `out` needs room for 64 spare positions.
 */
export function findSeparators(length: i32, out: usize): i32 {
  let next = out;
  for (let at = 0; at < length; at += 64) {
    let found = mask(at) | (mask(at + 16) << 16) | (mask(at + 32) << 32) | (mask(at + 48) << 48);
    const end = next + ((<usize>popcnt(found)) << 2);
    // Positions are written in sixes, used or not: a branch for each would be mispredicted.
    do {
      found = put(next, at, found);
      found = put(next + 4, at, found);
      found = put(next + 8, at, found);
      found = put(next + 12, at, found);
      found = put(next + 16, at, found);
      found = put(next + 20, at, found);
      next += 24;
    } while (found !== 0);
    next = end;
  }
  return <i32>((next - out) >> 2);
}

function put(to: usize, at: i32, found: u64): u64 {
  store<i32>(to, at + <i32>ctz(found));
  return found & (found - 1);
}

function mask(at: i32): u64 {
  const fromTab = i8x16.sub(v128.load(at), i8x16.splat(9));
  return <u64>i8x16.bitmask(i8x16.lt_u(fromTab, i8x16.splat(2)));
}
