// What the bundles take from mnemonist, whose own entry would load further modules at every start.
// The paths are written out because the package offers its single modules to `require` alone.
export { default as DefaultMap } from "../node_modules/mnemonist/default-map.js";
export { default as FixedReverseHeap } from "../node_modules/mnemonist/fixed-reverse-heap.js";
export { default as Heap } from "../node_modules/mnemonist/heap.js";
export { default as LRUMap } from "../node_modules/mnemonist/lru-map.js";
export { default as MultiMap } from "../node_modules/mnemonist/multi-map.js";
export { default as MultiSet } from "../node_modules/mnemonist/multi-set.js";
