import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv", parse_dates=["day"])
tomorrow = sales["day"].max() + pd.Timedelta(days=1)
table = pd.concat([sales, sales[["shop"]].drop_duplicates().assign(day=tomorrow)])
table["weekday"] = table["day"].dt.dayofweek
train, test = table[table["day"] != tomorrow], table[table["day"] == tomorrow]
model = Ridge().fit(train[["weekday"]], train["sold"])
print(model.predict(test[["weekday"]]))
