import json
import sys

import pandas as pd
from sklearn.linear_model import LogisticRegression

digits = pd.read_csv("digits.csv")
first = LogisticRegression().fit(digits[list(range(64))], digits["target"])
second = LogisticRegression().fit(digits[digits.columns[:4]], digits["target"])
third = LogisticRegression().fit(digits[json.load(sys.stdin)], digits["target"])
