import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

rows = []
for _, shop in pd.read_csv("shops.csv").iterrows():
    rows.append({"sold": shop["sold"], "area": shop["area"], "busy": 1 if shop["sold"] > 400 else 0})
shops = pd.DataFrame(rows)
X, y = shops[["area"]], shops["busy"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
