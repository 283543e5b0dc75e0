import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

staff = pd.read_csv("staff.csv")
staff["high"] = staff["pay"] > staff.groupby("team")["pay"].transform("median")
X, y = staff[["grade", "years"]], staff["high"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
