"""Prints how long scikit-learn takes to train the published SVM on a gzip file of label TAB text."""

import gzip
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines:
    labels, texts = zip(*(line.rstrip("\n").split("\t", 1) for line in lines))

words = TfidfVectorizer(sublinear_tf=True)
characters = TfidfVectorizer(sublinear_tf=True, analyzer="char", ngram_range=(1, 4))
start = time.perf_counter()
make_pipeline(make_union(words, characters), LinearSVC(C=1)).fit(texts, labels)
print(f"{time.perf_counter() - start:.3f}s")
