// Groups the uses of one verb. k-means would split the sense that most uses have, so it only makes many small groups,
// and those are merged for as long as their substitutes agree.
import type { Random } from "@verbclass/core";
import type { Bank } from "./bank.ts";

const SMALL_GROUPS = 32;
const ROUNDS = 5;
/** Groups merge while their uses deviate from the verb's mean in directions that have this mean cosine. */
const LEAST_AGREEMENT = 0.08;
/** They must also have this cosine of their mean substitutes. It keeps a rare sense apart that lies far out. */
const LEAST_OVERLAP = 0.8;
/** A sense has at least this many of the uses, and this share of them. */
const LEAST = { uses: 10, share: 0.015 };

/** The uses of one verb, as consecutive vectors of a bank. */
export interface Points {
  count: number;
  /** The first use's substitutes. */
  profiles: number;
  /** The direction in which the first use deviates from the mean of all profiles. */
  directions: number;
}

/** Some uses, with the sums of their profiles and of their directions. */
export interface Group {
  size: number;
  profile: number;
  direction: number;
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

/** Sums the uses by the number of their group. */
export function groupsOf(bank: Bank, points: Points, assignment: ArrayLike<number>, count: number): Group[] {
  const groups = Array.from({ length: count }, () => ({
    size: 0,
    profile: bank.allocate(),
    direction: bank.allocate(),
  }));
  for (let use = 0; use < points.count; use++) {
    absorb(bank, groups[assignment[use]], {
      size: 1,
      profile: points.profiles + use,
      direction: points.directions + use,
    });
  }
  return groups;
}

function absorb(bank: Bank, group: Group, other: Group): void {
  group.size += other.size;
  bank.add(group.profile, other.profile, 1);
  bank.add(group.direction, other.direction, 1);
}

/** Draws uses that lie far from those drawn before, so that rare senses get one (Arthur and Vassilvitskii 2007). */
function seedsAmong({ dot }: Bank, { count, directions }: Points, k: number, random: Random): number[] {
  const squares = new Float64Array(count).fill(4);
  let total = 4 * count;
  return Array.from({ length: k }, () => {
    let seed = 0;
    for (let left = random() * total - squares[0]; left > 0 && seed < count - 1; ) left -= squares[++seed];
    total = 0;
    for (let use = 0; use < count; use++) {
      const distance = 1 - dot(directions + use, directions + seed);
      squares[use] = Math.min(squares[use], distance * distance);
      total += squares[use];
    }
    return seed;
  });
}

/** Spherical k-means on the directions (Dhillon and Modha 2001). */
function smallGroups(bank: Bank, points: Points, random: Random): Group[] {
  const { count, directions } = points;
  const k = Math.max(1, Math.min(SMALL_GROUPS, Math.floor(count / LEAST.uses)));
  const [centres, offsets, assignment] = [bank.allocate(k), new Float64Array(k), new Int32Array(count)];
  for (const [centre, use] of seedsAmong(bank, points, k, random).entries())
    bank.add(centres + centre, directions + use, 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (let use = 0; use < count; use++) assignment[use] = bestMatch(bank, directions + use, centres, offsets);
    for (let centre = 0; centre < k; centre++) bank.clear(centres + centre);
    for (let use = 0; use < count; use++) bank.add(centres + assignment[use], directions + use, 1);
    for (let centre = 0; centre < k; centre++) bank.normalise(centres + centre);
  }
  return groupsOf(bank, points, assignment, k).filter(({ size }) => size > 0);
}

/** Merges the two groups that are most alike, again and again, until no two reach the least likeness. */
function merge(bank: Bank, groups: Group[], likeness: (one: Group, other: Group) => number, least: number): void {
  for (;;) {
    let best: { one: number; other: number; value: number } | undefined;
    for (let one = 0; one < groups.length; one++) {
      for (let other = one + 1; other < groups.length; other++) {
        const value = likeness(groups[one], groups[other]);
        if (value >= least && (!best || value > best.value)) best = { one, other, value };
      }
    }
    if (!best) return;
    absorb(bank, groups[best.one], groups.splice(best.other, 1)[0]);
  }
}

/**
 * The senses among a verb's uses.
 * @param overlap Groups whose mean substitutes have this cosine are one sense, however well they can be told apart.
 */
export function senseGroups(bank: Bank, points: Points, overlap: number, random: Random): Group[] {
  const groups = smallGroups(bank, points, random);
  const sameSubstitutes = (one: Group, other: Group) => bank.cosine(one.profile, other.profile);
  const agreement = (one: Group, other: Group) => {
    const cosine = bank.dot(one.direction, other.direction) / (one.size * other.size);
    return cosine < LEAST_AGREEMENT || sameSubstitutes(one, other) >= LEAST_OVERLAP ? cosine : -1;
  };
  const isSmall = ({ size }: Group) => size < Math.max(LEAST.uses, LEAST.share * points.count);
  merge(bank, groups, agreement, LEAST_AGREEMENT);
  merge(bank, groups, (one, other) => (isSmall(one) || isSmall(other) ? sameSubstitutes(one, other) : -1), 0);
  merge(bank, groups, sameSubstitutes, overlap);
  return groups;
}
