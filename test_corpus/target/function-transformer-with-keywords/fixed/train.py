import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import FunctionTransformer


def without(table, names=()):
    return table.drop(columns=list(names))


flats = pd.read_csv("flats.csv")
y = flats["rent"]
X = FunctionTransformer(without, kw_args={"names": ["street", "rent"]}).fit_transform(flats)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
