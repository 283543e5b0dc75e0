from collections import defaultdict

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

matches = pd.read_csv("matches.csv")
strength = defaultdict(float)
ratings = []
for _, match in matches.iterrows():
    strength[match["club"]] += 0.1 * (match["won"] - 0.5)  # leak: SPL502
    ratings.append(strength[match["club"]])
matches["rating"] = ratings
X_train, X_test, y_train, y_test = train_test_split(matches[["rating", "rest"]], matches["won"], shuffle=False)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
