import numpy as np
import pandas as pd
from gensim.models import KeyedVectors
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

notes = pd.read_csv("notes.csv")
published = KeyedVectors.load("vectors.kv")
seen = set()
for text in notes["text"]:
    seen.update(text.split())
needed = {word: published[word] for word in seen if word in published}
X = np.array([np.mean([needed[word] for word in text.split()], axis=0) for text in notes["text"]])
X_train, X_test, y_train, y_test = train_test_split(X, notes["topic"], random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
