"""Indexes a corpus on Apache Spark. Executors index shards of it, and the driver joins those into one store.

spark-submit index.py INPUT OUTPUT [--shard-bytes N] [--metadata TABLE] -- --lang de [options of verbclass index]

OUTPUT is a store on the driver's own disk. It answers as one that a single machine made of the same folder.
"""
import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

from pyspark import StorageLevel
from pyspark.sql import SparkSession


def shards_of(files, least_bytes):
    """Deals (path, size) pairs out to shards of consecutive files, in the order in which verbclass reads a folder."""
    shards, shard, size = {}, 0, 0
    for path, length in sorted(files, key=lambda file: unquote(file[0]).split("/")):
        if size >= least_bytes:
            shard, size = shard + 1, 0
        shards[path] = shard
        size += length
    # A small rest, which may be no more than a README, joins the shard before it.
    last = shard - 1 if shard > 0 and size < least_bytes else shard
    return {path: min(shard, last) for path, shard in shards.items()}


def write_below(folder, name, content):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def index_shard(command, shard, files):
    """The files of a shard's store, as (path, content). The task fails, and so is retried, if the command does."""
    with tempfile.TemporaryDirectory() as work:
        corpus, store = Path(work, "corpus"), Path(work, "store")
        for _, (name, content) in files:
            write_below(corpus, name, content)
        subprocess.run([*command, str(corpus), "--output", str(store), "--no-cache", "--jobs", "1"], check=True)
        for path in store.rglob("*"):
            if path.is_file():
                yield f"{shard:06}.store/{path.relative_to(store)}", path.read_bytes()


def main():
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("input", help="a folder that Hadoop can read, with files of up to 2 GB")
    parser.add_argument("output", help="the store to write")
    parser.add_argument("--shard-bytes", type=int, default=256 << 20, help="the least size of a shard's files")
    parser.add_argument("--metadata", help="a table for verbclass index --metadata, on the driver")
    parser.add_argument("--verbclass", default=os.environ.get("VERBCLASS", "verbclass"), help="the command on all machines")
    args = parser.parse_args(sys.argv[1:split])
    command = [*shlex.split(args.verbclass), "index", *sys.argv[split + 1 :]]

    with tempfile.TemporaryDirectory(dir=Path(args.output).absolute().parent, prefix=".shards-") as gathered:
        with SparkSession.builder.appName("verbclass index").getOrCreate() as spark:
            files = spark.read.format("binaryFile").option("recursiveFileLookup", True).load(args.input)
            shards = shards_of(files.select("path", "length").collect(), args.shard_bytes)
            folder = spark._jvm.org.apache.hadoop.fs.Path(args.input)
            root = folder.getFileSystem(spark._jsc.hadoopConfiguration()).makeQualified(folder).toUri().getPath()

            def keyed(file):
                path = unquote(file.path)
                return shards[file.path], (path.partition(f"{root}/")[2] or path.rpartition("/")[2], bytes(file.content))

            dealt = files.rdd.map(keyed).partitionBy(max(shards.values()) + 1, lambda shard: shard)
            parts = dealt.mapPartitionsWithIndex(lambda shard, own: index_shard(command, shard, own))
            # All shards are indexed side by side first. Then they come to the driver one at a time.
            parts.persist(StorageLevel.DISK_ONLY).count()
            for name, content in parts.toLocalIterator():
                write_below(gathered, name, content)
        table = ["--metadata", args.metadata] if args.metadata else []
        sys.exit(subprocess.run([*command, gathered, "--output", args.output, *table]).returncode)


if __name__ == "__main__":
    main()
