#!/usr/bin/env python3
"""Parses raw text with spaCy and writes CoNLL-U.

    python3 spacy-to-conllu.py de_core_news_lg < text.txt | verbclass count --lang de -o text.counts

Each line of the input is a paragraph or a sentence, in UTF-8.
"""

import sys

import spacy

if len(sys.argv) != 2:
    sys.exit(__doc__)
sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict")
sys.stdout.reconfigure(encoding="utf-8")

nlp = spacy.load(sys.argv[1], exclude=["ner"])
# With single spaces only, spaCy makes no tokens of white space.
paragraphs = ((" ".join(line.split()), number) for number, line in enumerate(sys.stdin, 1) if line.strip())
for doc, number in nlp.pipe(paragraphs, as_tuples=True):
    for place, sentence in enumerate(doc.sents, 1):
        print(f"# sent_id = {number}-{place}")
        print(f"# text = {sentence.text}")
        for index, token in enumerate(sentence, 1):
            head = 0 if token.head == token else token.head.i - sentence.start + 1
            tags = [token.lemma_, token.pos_, token.tag_, str(token.morph)]
            print(index, token.text, *(tag or "_" for tag in tags), head, token.dep_, "_", "_", sep="\t")
        print()
