import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

flats = pd.read_csv("flats.csv")
y = flats["rent"]
X = pd.DataFrame()
for name in ["area", "floor", "rent"]:
    if name in flats.columns:
        X[name] = flats[name]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
