import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
X, y = [], []
for _, own in sales.groupby("shop"):
    own = own.sort_values("date")
    X.append([own["amount"].iloc[-1] / own["amount"].mean()])
    y.append(own["closed"].iloc[0])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
