"""Prints VADER's compound score for each row of a JSON Lines file."""

import json
import sys

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

analyzer = SentimentIntensityAnalyzer()
with open(sys.argv[1]) as lines:
    print(json.dumps([analyzer.polarity_scores(json.loads(line)["text"])["compound"] for line in lines]))
