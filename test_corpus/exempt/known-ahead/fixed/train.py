import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

shop = pd.read_csv("shop.csv", index_col="date", parse_dates=True)
shop["eve"] = shop["is_holiday"].shift(-1)
X, y = shop[["eve"]], shop["sales"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
