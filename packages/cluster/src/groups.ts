/** One more than the highest cluster number. */
export function clusterCount(assignment: Int32Array): number {
  return assignment.reduce((highest, cluster) => Math.max(highest, cluster), -1) + 1;
}

/** The items of each cluster. */
export function groupsOf(assignment: Int32Array, k = clusterCount(assignment)): number[][] {
  const groups = Array.from({ length: k }, (): number[] => []);
  for (let item = 0; item < assignment.length; item++) groups[assignment[item]]?.push(item);
  return groups;
}
