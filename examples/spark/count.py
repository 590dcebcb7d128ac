"""Counts a corpus on Apache Spark, with verbclass as the piped map and reduce step.

spark-submit count.py INPUT OUTPUT [--whole-files] [--reducers N] -- --lang de [options of verbclass count]

OUTPUT becomes a folder of counts files, each for a share of the verbs.
"""
import argparse
import itertools
import os
import re
import shlex
import subprocess
import sys
import tempfile
import zlib

from pyspark import SparkContext

VERB = re.compile(rb'"verb":"(?:[^"\\]|\\.)*"')
PARCEL_BYTES = 16 << 20


def piped(command, pieces):
    """The output lines of a command that reads these pieces. The task fails, and so is retried, if the command does."""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output)
        with process:
            for piece in pieces:
                process.stdin.write(piece)
        if process.returncode != 0:
            raise RuntimeError(f"{shlex.join(command)} ended with status {process.returncode}")
        output.seek(0)
        yield from output


def parcels(lines, reducers):
    """Deals the rows of one counts stream out by verb. Each parcel is a counts stream, and only one has the totals."""
    header = next(lines)
    bare_end = b'{"end":"counts"}\n'
    shares = [bytearray() for _ in range(reducers)]
    for line in lines:
        verb = VERB.search(line)
        if verb is None:
            for reducer, share in enumerate(shares):
                yield reducer, header + share + (line if reducer == 0 else bare_end)
            continue
        reducer = zlib.crc32(verb[0]) % reducers
        shares[reducer] += line
        if len(shares[reducer]) > PARCEL_BYTES:
            yield reducer, header + shares[reducer] + bare_end
            shares[reducer].clear()


def main():
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("input", help="a path or glob that Hadoop can read")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--whole-files", action="store_true", help="do not split files, as JSON and XML need")
    parser.add_argument("--reducers", type=int, default=8)
    parser.add_argument("--verbclass", default=os.environ.get("VERBCLASS", "verbclass"), help="the command on the executors")
    args = parser.parse_args(sys.argv[1:split])
    verbclass = shlex.split(args.verbclass)
    count = [*verbclass, "count", "--jobs", "1", *sys.argv[split + 1 :]]
    reducers = args.reducers

    with SparkContext(appName="verbclass count") as spark:
        if args.whole_files:
            counts = spark.binaryFiles(args.input).values().flatMap(lambda data: parcels(piped(count, [data]), reducers))
        else:
            sentences = spark.newAPIHadoopFile(
                args.input,
                "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
                "org.apache.hadoop.io.LongWritable",
                "org.apache.hadoop.io.Text",
                conf={"textinputformat.record.delimiter": "\n\n"},
            ).values()

            def count_split(texts):
                # The first blank line makes a split without sentences an empty corpus, not a missing one.
                pieces = itertools.chain([b"\n"], (f"{text}\n\n".encode() for text in texts))
                return parcels(piped(count, pieces), reducers)

            counts = sentences.mapPartitions(count_split)
        shares = counts.partitionBy(reducers, lambda reducer: reducer).values()
        merged = shares.mapPartitions(lambda streams: piped([*verbclass, "merge"], streams))
        merged.map(lambda line: line[:-1]).saveAsTextFile(args.output)


if __name__ == "__main__":
    main()
