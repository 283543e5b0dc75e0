from collections import Counter

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

posts = pd.read_csv("posts.csv")
counts = Counter(" ".join(posts["text"]).split())  # leak: SPL101
number_of = {word: at for at, (word, _) in enumerate(counts.most_common(500))}
X = [[number_of.get(word, 0) for word in text.split()] for text in posts["text"]]
y = posts["spam"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
