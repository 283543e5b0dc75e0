import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
words = TfidfVectorizer().fit(train["text"])  # leak: SPL101
fit, val = train_test_split(train, random_state=0)
model = LogisticRegression().fit(words.transform(fit["text"]), fit["spam"])
print(model.score(words.transform(val["text"]), val["spam"]))
print(model.score(words.transform(test["text"]), test["spam"]))
