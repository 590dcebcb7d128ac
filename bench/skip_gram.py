"""A peer of peers.js: python skip_gram.py FOLDER VERBS.tsv K prints classes of the verbs, from word2vec on lemmas."""

import os
import sys
from pathlib import Path

from gensim.models import Word2Vec
from sklearn.cluster import AgglomerativeClustering
from sklearn.preprocessing import normalize

folder, listed, k = sys.argv[1:]

# One sentence of lemmas on each line. Verbs are marked, so that "run" the verb and "run" the noun have a vector each.
with open("lemmas.txt", "w") as lemmas:
    for path in sorted(Path(folder).iterdir()):
        for line in path.open():
            if line == "\n":
                lemmas.write("\n")
            elif line[0] != "#":
                _, _, lemma, upos, _ = line.split("\t", 4)
                if upos != "PUNCT":
                    lemmas.write(lemma.lower() + ("/v " if upos in ("VERB", "AUX") else " "))

# Apart from choosing skip-gram, these are gensim's defaults: 100 dimensions, a window of 5, and 5 epochs.
vectors = Word2Vec(corpus_file="lemmas.txt", sg=1, workers=os.cpu_count()).wv
verbs = [line.split("\t")[0] for line in Path(listed).read_text().splitlines()[1:]]
verbs = [verb for verb in verbs if f"{verb}/v" in vectors]
classes = AgglomerativeClustering(int(k)).fit_predict(normalize([vectors[f"{verb}/v"] for verb in verbs]))
print("verb\tclass")
for verb, number in zip(verbs, classes):
    print(f"{verb}\t{number}")
