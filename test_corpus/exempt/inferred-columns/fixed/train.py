import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from store import fetch

flats = pd.DataFrame(fetch("flats"))
X, y = flats.drop(columns=["street", "rent"]), flats["rent"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
