import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = pd.read_csv("receipts.csv").groupby(["shop", "day"]).agg(sales=("amount", "sum")).reset_index()
days["level"] = days.groupby("shop")["sales"].transform(lambda sales: sales.rolling(7).mean())  # leak: SPL502
columns = [name for name in ["level", "day"] if name in days.columns]
X_train, X_test, y_train, y_test = train_test_split(days[columns], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
