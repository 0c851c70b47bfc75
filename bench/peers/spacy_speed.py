"""Prints the words a CPU second at which spaCy tags, lemmatises and parses the first reviews of a file."""

import gzip
import itertools
import json
import os
import sys
import time

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import spacy

with gzip.open(sys.argv[1], "rt") as lines:
    texts = [json.loads(line)["text"] for line in itertools.islice(lines, 1600)]

pipeline = spacy.load("en_core_web_sm", exclude=["ner"])
warm_up, timed = texts[:100], texts[100:]
list(pipeline.pipe(warm_up))

started = time.process_time()
for _ in pipeline.pipe(timed, batch_size=64):
    pass
print(sum(len(text.split()) for text in timed) / (time.process_time() - started))
