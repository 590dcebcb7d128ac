// The force with which all points of a t-SNE map push each other away, by the approximation of Barnes and Hut
// (van der Maaten 2014): a group of points that is far enough acts as one point at its centre.

/** A group acts as one point if its width is less than this share of its distance. */
const FAR = 0.8;
/** Points that are this close are not divided any further. */
const LEAST_WIDTH = 1e-6;

/** The groups, each followed by its parts. `next` is the place of the first group that is no part of this one. */
interface Group {
  x: number;
  y: number;
  size: number;
  squaredWidth: number;
  next: number;
}

/** Adds the group of these points, and then halves it along its longer side. */
function divide(members: Int32Array, points: Float64Array, groups: Group[]): void {
  let [x, y, left, right, top, bottom] = [0, 0, Infinity, -Infinity, Infinity, -Infinity];
  for (const point of members) {
    x += points[2 * point];
    y += points[2 * point + 1];
    left = Math.min(left, points[2 * point]);
    right = Math.max(right, points[2 * point]);
    top = Math.min(top, points[2 * point + 1]);
    bottom = Math.max(bottom, points[2 * point + 1]);
  }
  const size = members.length;
  const width = Math.max(right - left, bottom - top);
  const group = { x: x / size, y: y / size, size, squaredWidth: width > LEAST_WIDTH ? width * width : 0, next: 0 };
  groups.push(group);
  if (group.squaredWidth > 0) {
    const axis = width === right - left ? 0 : 1;
    const middle = (axis === 0 ? left : top) + width / 2;
    let below = 0;
    for (let at = 0; at < size; at++) {
      const point = members[at];
      if (points[2 * point + axis] > middle) continue;
      members[at] = members[below];
      members[below++] = point;
    }
    divide(members.subarray(0, below), points, groups);
    divide(members.subarray(below), points, groups);
  }
  group.next = groups.length;
}

/** The force on each coordinate. `points` holds x and y in turn. */
export function repulsion(points: Float64Array): Float64Array {
  const groups: Group[] = [];
  divide(
    Int32Array.from({ length: points.length / 2 }).map((_, point) => point),
    points,
    groups,
  );
  const forces = new Float64Array(points.length);
  // Each point also meets itself, with a closeness of 1.
  let total = -points.length / 2;
  for (let at = 0; at < points.length; at += 2) {
    for (let place = 0; place < groups.length; ) {
      const group = groups[place];
      const across = points[at] - group.x;
      const down = points[at + 1] - group.y;
      const squared = across * across + down * down;
      if (group.squaredWidth > FAR * FAR * squared) {
        place++;
        continue;
      }
      const closeness = 1 / (1 + squared);
      total += group.size * closeness;
      forces[at] += group.size * closeness * closeness * across;
      forces[at + 1] += group.size * closeness * closeness * down;
      place = group.next;
    }
  }
  return forces.map((force) => force / total);
}
