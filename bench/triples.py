"""A peer of peers.js: python triples.py FOLDER counts triples of verb, relation and lemma in CoNLL-U files with DuckDB."""

import sys

import duckdb

# A word's head lies `head - id` rows away from it, so no sentence numbers are needed. Comment lines have too few
# columns and are dropped. Files with multi-word tokens would need more care; the benchmark's corpus has none.
duckdb.execute("SET enable_progress_bar = false")
duckdb.execute(
    """
    CREATE TABLE words AS
    SELECT id, lemma, upos = 'VERB' AS is_verb, head, relation
    FROM read_csv(?, delim = '\t', header = false, quote = '', escape = '', auto_detect = false, null_padding = true,
        ignore_errors = true,
        columns = {id: 'INT', form: 'TEXT', lemma: 'TEXT', upos: 'TEXT', xpos: 'TEXT', feats: 'TEXT', head: 'INT',
            relation: 'TEXT', deps: 'TEXT', misc: 'TEXT'})
    WHERE head IS NOT NULL
    """,
    [f"{sys.argv[1]}/*"],
)
duckdb.execute(
    """
    CREATE TABLE triples AS
    SELECT verb.lemma AS verb, word.relation, word.lemma, count(*) AS count
    FROM words AS word JOIN words AS verb ON verb.rowid = word.rowid + word.head - word.id
    WHERE verb.is_verb AND word.head > 0
    GROUP BY ALL
    """
)
duckdb.execute("COPY triples TO 'triples.tsv' (DELIMITER '\t')")
print("{:,} triples, {:,} distinct".format(*duckdb.sql("SELECT sum(count), count(*) FROM triples").fetchone()))
