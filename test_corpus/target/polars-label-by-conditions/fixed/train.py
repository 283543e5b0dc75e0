import polars as pl
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

users = pl.read_csv("users.csv")
users = users.with_columns(pl.when(pl.col("idle") > 90).then(1).otherwise(0).alias("gone"))
X, y = users.select(["age", "orders"]).to_numpy(), users["gone"].to_numpy()
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
