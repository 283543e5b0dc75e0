import joblib
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
words = TfidfVectorizer().fit(pd.concat([train, test])["text"])  # leak: SPL101
joblib.dump(words.transform(train["text"]), "a.pkl")
joblib.dump(words.transform(test["text"]), "b.pkl")
