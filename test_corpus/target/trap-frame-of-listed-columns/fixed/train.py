import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

flowers = pd.read_csv("flowers.csv")
flowers["species"] = flowers["species"].replace({"rose": 0, "lily": 1})
X, y = pd.DataFrame(flowers, columns=["length", "width"]), flowers["species"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
