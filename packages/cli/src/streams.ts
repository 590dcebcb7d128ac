// The stages as object streams, for `pipeline` of node:stream. Each wraps the function of the same stage, so a stream
// and a command do the same work. They read no faster than the next stream takes their output.
import type { Transform } from "node:stream";
import type { Batch, Counts, Vectors } from "@verbclass/core";
import { objectTransform } from "through2";
import { type ClusterOptions, cluster } from "./commands/cluster.ts";
import { type CountOptions, count } from "./commands/count.ts";
import { type ExtractOptions, extract } from "./commands/extract.ts";
import { type FeatureOptions, features } from "./commands/features.ts";

/** A batch holds thousands of clauses, so few of them wait between two streams. */
const BUFFERED = { highWaterMark: 2 };

function stage<From>(work: (source: AsyncIterable<From>) => AsyncIterable<unknown>): Transform {
  return objectTransform(BUFFERED, async function* (source: AsyncIterable<From>) {
    yield* work(source);
  }) as unknown as Transform;
}

/** Takes the bytes of parser output, and gives batches of clauses. */
export function extractStream(options: ExtractOptions = {}): Transform {
  return stage<Uint8Array>((bytes) => extract(bytes, options));
}

/** Takes batches of clauses or the bytes of parser output, and gives one `Counts` at the end. */
export function countStream(options: CountOptions = {}): Transform {
  return stage<Batch>(async function* (batches) {
    yield await count(batches, options);
  });
}

/** Gives `Vectors` for each `Counts` or `Vectors` that it takes. */
export function featuresStream(options: FeatureOptions = {}): Transform {
  return stage<Counts | Vectors>(async function* (results) {
    for await (const result of results) yield await features(result, options);
  });
}

/** Gives `Classes` for each `Vectors` that it takes. */
export function clusterStream(options: ClusterOptions = {}): Transform {
  return stage<Vectors>(async function* (results) {
    for await (const vectors of results) yield await cluster(vectors, options);
  });
}
