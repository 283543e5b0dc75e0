import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_score

voices = pd.read_csv("voices.csv")
X, y = voices[["jitter", "shimmer"]], voices["status"]
print(cross_val_score(LogisticRegression(), X, y, groups=voices["name"], cv=LeaveOneGroupOut()))
