// Groups the uses of one verb. k-means would split the sense that most uses have, so the uses are cut into many small
// groups instead, and those are merged for as long as their substitutes agree.
import type { Random } from "@verbclass/core";
import { type Bank, WIDTH } from "./bank.ts";

/** The uses are cut so many times into so many groups. Merging the groups of all cuts evens out the luck of any one. */
const CUTS = { times: 4, groups: 32 };
/**
 * Groups merge while their uses deviate from the verb's mean in directions that have this mean cosine: first into
 * patterns of use, and then into senses.
 */
const LEAST_AGREEMENT = { pattern: 0.48, sense: 0.05 };
/** Patterns must also have this cosine of their mean substitutes to be merged. */
const LEAST_OVERLAP = 0.8;
/** A sense has at least so many uses. Its share is at least the first here, or the second if it stands apart. */
const LEAST = { uses: 10, share: 0.03, shareApart: 0.005 };
/**
 * A pattern stands apart if its cosines with every sense are below these. A pattern of another valency may be nearer,
 * since a mere choice of other nouns is seldom a sense.
 */
const APART = { sameValency: { direction: 0.28, profile: 0.8 }, otherValency: { direction: 0.7, profile: 0.92 } };
/** Two groups differ in valency if the shares of their uses that have some frame or preposition differ by this much. */
const VALENCY_GAP = 0.45;

/** The uses of one verb, as consecutive vectors of a bank. */
export interface Points {
  count: number;
  /** The first use's substitutes. */
  profiles: number;
  /** The direction in which the first use deviates from the mean of all profiles. */
  directions: number;
  /** The first use's valency: it is 1 in the places to which the use's frame and prepositions are hashed. */
  valencies: number;
}

/** Some uses, with the sums of their vectors. */
export interface Group {
  size: number;
  profile: number;
  direction: number;
  valency: number;
}

/** The place of the vector that scores highest, among consecutive ones that have these offsets. */
export function bestMatch({ dot }: Bank, point: number, first: number, offsets: ArrayLike<number>): number {
  let best = 0;
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < offsets.length; at++) {
    const score = dot(point, first + at) + offsets[at];
    if (score > highest) {
      best = at;
      highest = score;
    }
  }
  return best;
}

const emptyGroup = (bank: Bank): Group => ({
  size: 0,
  profile: bank.allocate(),
  direction: bank.allocate(),
  valency: bank.allocate(),
});

/** Adds a group's uses to another group, each with some weight. */
function absorb(bank: Bank, group: Group, other: Group, weight = 1): Group {
  group.size += weight * other.size;
  bank.add(group.profile, other.profile, weight);
  bank.add(group.direction, other.direction, weight);
  bank.add(group.valency, other.valency, weight);
  return group;
}

/** Sums the uses by the number of their group. */
export function groupsOf(bank: Bank, points: Points, assignment: ArrayLike<number>, count: number, weight = 1) {
  const groups = Array.from({ length: count }, () => emptyGroup(bank));
  for (let use = 0; use < points.count; use++) {
    const single = {
      size: 1,
      profile: points.profiles + use,
      direction: points.directions + use,
      valency: points.valencies + use,
    };
    absorb(bank, groups[assignment[use]], single, weight);
  }
  return groups;
}

/**
 * Draws uses that lie far from those drawn before, so that rare senses get one (Arthur and Vassilvitskii 2007), and
 * groups all uses by the nearest of them.
 */
function cut(bank: Bank, points: Points, random: Random): Group[] {
  const { count, directions } = points;
  const k = Math.max(1, Math.min(CUTS.groups, Math.floor(count / LEAST.uses)));
  const target = bank.allocate(Math.ceil(count / WIDTH));
  const cosines = bank.values.subarray(target * WIDTH);
  const [squares, assignment] = [new Float64Array(count).fill(4), new Int32Array(count)];
  let total = 4 * count;
  for (let group = 0; group < k; group++) {
    let seed = 0;
    for (let left = random() * total - squares[0]; left > 0 && seed < count - 1; ) left -= squares[++seed];
    bank.kernel.dots(target, directions + seed, directions, count);
    for (let use = 0; use < count; use++) {
      const square = (1 - cosines[use]) * (1 - cosines[use]);
      if (square >= squares[use]) continue;
      total -= squares[use] - square;
      squares[use] = square;
      assignment[use] = group;
    }
  }
  return groupsOf(bank, points, assignment, k, 1 / CUTS.times).filter(({ size }) => size > 0);
}

/** A group that knows the patterns from which it was merged. */
type Union = Group & { parts: Group[] };

/** Merges the two groups that are most alike, again and again, until no two reach the least likeness. */
function merge(bank: Bank, groups: Union[], likeness: (one: Group, other: Group) => number, least: number): void {
  // Each row has a group's likeness to the earlier ones.
  const rows = groups.map((group, at) => groups.slice(0, at).map((earlier) => likeness(earlier, group)));
  for (;;) {
    let [kept, gone, highest] = [-1, -1, least];
    for (let later = 1; later < rows.length; later++) {
      const row = rows[later];
      for (let earlier = 0; earlier < later; earlier++) {
        if (row[earlier] > highest) [kept, gone, highest] = [earlier, later, row[earlier]];
      }
    }
    if (kept < 0) return;
    absorb(bank, groups[kept], groups[gone]);
    groups[kept].parts.push(...groups[gone].parts);
    for (const list of [groups, rows, ...rows]) list.splice(gone, 1);
    for (const [at, other] of groups.entries()) {
      if (at !== kept) rows[Math.max(at, kept)][Math.min(at, kept)] = likeness(groups[kept], other);
    }
  }
}

function areApart(bank: Bank, one: Group, other: Group): boolean {
  const [own, others] = [bank.save(one.valency), bank.save(other.valency)];
  const differ = own.some((count, at) => Math.abs(count / one.size - others[at] / other.size) > VALENCY_GAP);
  const { direction, profile } = differ ? APART.otherValency : APART.sameValency;
  return bank.cosine(one.direction, other.direction) < direction && bank.cosine(one.profile, other.profile) < profile;
}

/**
 * Frees the patterns that were merged into a sense only because nothing was nearer. They are the rare senses and the
 * idioms, which hardly move the mean agreement.
 */
function withRareSenses(bank: Bank, unions: readonly Union[], count: number): Group[] {
  const senses: Group[] = [...unions];
  const patterns = unions.flatMap((host) => host.parts.map((pattern) => ({ host, pattern })));
  for (const { host, pattern } of patterns.sort((a, b) => b.pattern.size - a.pattern.size)) {
    if (pattern.size < Math.max(LEAST.uses, LEAST.shareApart * count) || pattern.size > host.size / 2) continue;
    absorb(bank, host, pattern, -1);
    if (senses.every((sense) => areApart(bank, sense, pattern))) senses.push(pattern);
    else absorb(bank, host, pattern);
  }
  return senses;
}

/**
 * The senses among a verb's uses.
 * @param overlap Groups whose mean substitutes have this cosine are one sense, however well they can be told apart.
 */
export function senseGroups(bank: Bank, points: Points, overlap: number, random: Random): Group[] {
  const sameSubstitutes = (one: Group, other: Group) => bank.cosine(one.profile, other.profile);
  const agreement = (one: Group, other: Group) => bank.dot(one.direction, other.direction) / (one.size * other.size);
  const isSmall = ({ size }: Group) => size < Math.max(LEAST.uses, LEAST.share * points.count);
  const cuts = Array.from({ length: CUTS.times }, () => cut(bank, points, random));
  const patterns = cuts.flat().map((group) => ({ ...group, parts: [] }));
  merge(bank, patterns, agreement, LEAST_AGREEMENT.pattern);
  const senses = patterns.map((pattern) => ({ ...absorb(bank, emptyGroup(bank), pattern), parts: [pattern] }));
  const agreementIfAlike = (one: Group, other: Group) =>
    sameSubstitutes(one, other) >= LEAST_OVERLAP ? agreement(one, other) : -1;
  merge(bank, senses, agreementIfAlike, LEAST_AGREEMENT.sense);
  merge(bank, senses, (one, other) => (isSmall(one) || isSmall(other) ? sameSubstitutes(one, other) : -1), 0);
  merge(bank, senses, sameSubstitutes, overlap);
  return withRareSenses(bank, senses, points.count);
}
