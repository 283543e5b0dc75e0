import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

wine = pd.read_csv("wine.csv")
wine["good"] = [1 if score >= 7 else 0 for score in wine["quality"]]  # leak: SPL502
X = wine.drop(columns=["good"])
y = wine["good"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
