import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

questions = pd.read_csv("questions.csv")
train, test = train_test_split(questions, random_state=0)
vectorizer = TfidfVectorizer().fit(train["text"].unique())
model = LogisticRegression().fit(vectorizer.transform(train["text"]), train["topic"])
print(model.score(vectorizer.transform(test["text"]), test["topic"]))
