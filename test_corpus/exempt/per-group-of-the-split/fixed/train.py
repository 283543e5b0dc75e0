import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
sales["relative"] = sales["price"] / sales.groupby("date")["price"].transform("mean")
X_train, X_test, y_train, y_test = train_test_split(sales[["relative"]], sales["units"], shuffle=False)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
