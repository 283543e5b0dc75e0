import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

accounts = pd.read_csv("accounts.csv", parse_dates=["changed_date"])
accounts = accounts.sort_values("changed_date").drop_duplicates("customer_id", keep="last")
X, y = accounts[["balance"]], accounts["spend"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
