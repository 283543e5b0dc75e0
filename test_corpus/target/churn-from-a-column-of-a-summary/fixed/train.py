import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

orders = pd.read_csv("orders.csv")
buyers = orders.groupby("buyer").agg(idle=("days_ago", "min"), spent=("amount", "sum"))
buyers["gone"] = buyers["idle"] > 90
X, y = buyers.drop(columns=["gone", "idle"]), buyers["gone"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
