import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_score, train_test_split

voices = pd.read_csv("voices.csv")
X, y = voices[["jitter", "shimmer"]], voices["status"]
print(cross_val_score(LogisticRegression(), X, y, groups=voices["name"], cv=LeaveOneGroupOut()))
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
