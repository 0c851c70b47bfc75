"""Trains CRFsuite on given features, and prints each algorithm's CPU seconds and its labels for the test articles."""

import json
import sys
import time

import pycrfsuite

problem_path, model_path = sys.argv[1:]
with open(problem_path) as file:
    problem = json.load(file)

# CRFsuite has one prior for all features. A value of one standard deviation gives each feature its own.
values = [variance**0.5 for variance in problem["variances"]]


def items(sentences):
    return [{str(feature): values[feature] for feature in features} for features in sentences]


results = {}
for algorithm in ["lbfgs", "l2sgd"]:
    trainer = pycrfsuite.Trainer(algorithm, {"c2": 0.5}, verbose=False)
    for article in problem["training"]:
        trainer.append(items(article["sentences"]), article["labels"])
    started = time.process_time()
    trainer.train(model_path)
    seconds = time.process_time() - started
    tagger = pycrfsuite.Tagger()
    tagger.open(model_path)
    labels = [label for article in problem["test"] for label in tagger.tag(items(article["sentences"]))]
    results[algorithm] = {"seconds": seconds, "labels": labels}
print(json.dumps(results))
