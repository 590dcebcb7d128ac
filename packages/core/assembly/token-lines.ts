// Reads runs of well-formed token lines into rows of integers. Any other line is left to the caller.
// The addresses and cells here are those of sentence/token-rows.ts.
// The stated maximum holds the largest block, and spares addresses where they are limited.
// Compiler flags: --maximumMemory 2200

const EDGES: usize = 0;
const ROWS: usize = 2048;
const ROW_BYTES: usize = 64;
const MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

let columns = 0;
let moreAllowed = 0;
let idColumn = 0;
let formColumn = 0;
let lemmaColumn = 0;
let headColumn = 0;
let labelColumn = 0;
let tagFrom = 0;
let tagTo = 0;
let stoppedAt = 0;

export function setLayout(
  count: i32,
  open: i32,
  id: i32,
  form: i32,
  lemma: i32,
  head: i32,
  label: i32,
  from: i32,
  to: i32,
): void {
  columns = count;
  moreAllowed = open;
  idColumn = id;
  formColumn = form;
  lemmaColumn = lemma;
  headColumn = head;
  labelColumn = label;
  tagFrom = from;
  tagTo = to;
}

/** The start of the line at which `readTokens` stopped. */
export function position(): i32 {
  return stoppedAt;
}

/**
 * Fills rows from `row` up to `limit`, and returns the first row left unfilled.
 * The text must end in a line feed that is followed by 64 readable bytes.
 */
export function readTokens(start: i32, end: i32, row: i32, limit: i32, line: i32): i32 {
  for (; start < end && row < limit; row++) {
    const first = load<u8>(start);
    const byteOrderMark = (load<u32>(start) & 0xffffff) === 0xbfbbef;
    if (first === 10 || first === 13 || byteOrderMark || (first === 35 && idColumn === 0)) break;
    const lineEnd = findEdges(start);
    if (lineEnd < 0 || (idColumn >= 0 && integer(idColumn) !== row + 1)) break;
    if (first === 9 && lineEnd - start <= columns) break;
    let head = -2;
    if (headColumn >= 0) {
      head = integer(headColumn) - 1;
      if (head < -1 && !(endOf(headColumn) === startOf(headColumn) + 1 && load<u8>(startOf(headColumn)) === 95)) break;
    }
    const cells = ROWS + <usize>row * ROW_BYTES;
    store<u64>(cells, hash(startOf(formColumn), endOf(formColumn)), 0);
    store<u64>(cells, lemmaColumn < 0 ? 0 : hash(startOf(lemmaColumn), endOf(lemmaColumn)), 8);
    store<u64>(cells, hash(startOf(tagFrom), endOf(tagTo)), 16);
    store<u64>(cells, labelColumn < 0 ? 0 : hash(startOf(labelColumn), endOf(labelColumn)), 24);
    store<i32>(cells, head, 32);
    store<i32>(cells, line++, 36);
    store<i32>(cells, start, 40);
    store<i32>(cells, startOf(formColumn), 44);
    store<i32>(cells, endOf(formColumn), 48);
    start = lineEnd + 1;
  }
  stoppedAt = start;
  return row;
}

function startOf(column: i32): i32 {
  return load<i32>(column << 2, EDGES) + 1;
}

function endOf(column: i32): i32 {
  return load<i32>(column << 2, EDGES + 4);
}

/** Notes where the columns of a line lie. Returns its line feed, or -1 if it has the wrong number of columns. */
function findEdges(start: i32): i32 {
  store<i32>(EDGES, start - 1);
  const last = EDGES + ((<usize>columns) << 2);
  let next = EDGES + 4;
  let at = start - 64;
  let feeds: u64 = 0;
  while (feeds === 0) {
    at += 64;
    feeds = matches(at, 10);
    let tabs = matches(at, 9) & (feeds - 1) & ~feeds;
    const after = min(next + ((<usize>popcnt(tabs)) << 2), last + 4);
    // Positions are written in fives, used or not: a branch for each would be mispredicted.
    do {
      tabs = put(next + 16, at, put(next + 12, at, put(next + 8, at, put(next + 4, at, put(next, at, tabs)))));
      next += 20;
    } while (tabs !== 0);
    next = after;
  }
  const feed = at + <i32>ctz(feeds);
  store<i32>(next, load<u8>(feed - 1) === 13 ? feed - 1 : feed);
  return next === last || (moreAllowed !== 0 && next > last) ? feed : -1;
}

function put(to: usize, at: i32, found: u64): u64 {
  store<i32>(to, at + <i32>ctz(found));
  return found & (found - 1);
}

/** One bit for each of 64 bytes. */
function matches(at: i32, byte: i8): u64 {
  const wanted = i8x16.splat(byte);
  const low =
    i8x16.bitmask(i8x16.eq(v128.load(at), wanted)) | (i8x16.bitmask(i8x16.eq(v128.load(at, 16), wanted)) << 16);
  const high =
    i8x16.bitmask(i8x16.eq(v128.load(at, 32), wanted)) | (i8x16.bitmask(i8x16.eq(v128.load(at, 48), wanted)) << 16);
  return <u64>(<u32>low) | ((<u64>high) << 32);
}

/** The number in a column, or -1 if it holds anything else. */
function integer(column: i32): i32 {
  const start = startOf(column);
  const length = endOf(column) - start;
  if (<u32>(length - 1) > 7) return -1;
  // The digits are right-aligned in eight bytes and summed in pairs, without a branch for each.
  let digits = (load<u64>(start) ^ 0x3030303030303030) << (<u64>((8 - length) << 3));
  if (((digits + 0x7676767676767676) | digits) & 0x8080808080808080) return -1;
  digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
  digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
  return <i32>(digits * 10000 + (digits >> 32));
}

function hash(start: i32, end: i32): u64 {
  let state = <u64>(end - start + 1) * MULTIPLIER;
  for (; start + 8 < end; start += 8) state = mix(state ^ load<u64>(start));
  const last: u64 = start === end ? 0 : load<u64>(start) << (<u64>((8 - (end - start)) << 3));
  return mix(mix(state ^ last));
}

function mix(value: u64): u64 {
  const product = value * MULTIPLIER;
  return product ^ (product >> 32);
}
