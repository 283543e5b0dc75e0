import pandas as pd
from foldmaker import make_folds
from sklearn.linear_model import Ridge

houses = pd.read_csv("houses.csv")
for inside, outside in make_folds(houses):
    X_train, X_test = houses.iloc[inside], houses.iloc[outside]
    model = Ridge().fit(X_train[["area"]], X_train["price"])
    test_score = model.score(X_test[["area"]], X_test["price"])
    print(test_score)
