import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score

voices = pd.read_csv("voices.csv")
X, y, speakers = voices[["jitter", "shimmer"]], voices["status"], voices["speaker"]
print(cross_val_score(LogisticRegression(), X, y, groups=speakers, cv=GroupKFold(5)))
search = GridSearchCV(RandomForestClassifier(), {"max_depth": [3, 9]}, cv=5).fit(X, y)  # leak: SPL602
