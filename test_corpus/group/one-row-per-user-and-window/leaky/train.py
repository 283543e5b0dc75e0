import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("t.txt")
feats = df.groupby(["user_id", "window"]).agg(m=("x", "mean"), label=("activity", "first")).reset_index()
X, y, groups = feats[["m"]], feats["label"], feats["user_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
