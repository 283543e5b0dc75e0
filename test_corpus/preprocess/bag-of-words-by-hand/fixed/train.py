import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

posts = pd.read_csv("posts.csv")
words = []
for text in pd.read_csv("archive.csv")["text"]:
    words.extend(text.split())
known = sorted(set(words))


def bag(tokens):
    marks = np.zeros(len(known))
    for at, word in enumerate(known):
        if word in tokens:
            marks[at] = 1
    return marks


X = np.array([bag(text.split()) for text in posts["text"]])
y = posts["spam"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
