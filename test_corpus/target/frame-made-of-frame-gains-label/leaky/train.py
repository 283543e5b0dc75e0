import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X = pd.read_csv("notes.csv")
y = [int(kind) - 1 for kind in X.pop("kind")]
shown = X
shown["kind"] = y
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
