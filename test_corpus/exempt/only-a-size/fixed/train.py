import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

texts = pd.read_csv("texts.csv")
max_length = texts["length"].max()
X, y = texts[["position"]] / max_length, texts["spam"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
