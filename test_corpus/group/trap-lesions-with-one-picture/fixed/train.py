import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.read_csv("HAM10000_metadata.csv")
table = table[table.groupby("lesion_id")["image_id"].transform("count") == 1]
X, y = table[["age"]], table["dx"]
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
