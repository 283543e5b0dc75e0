import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("houses.csv")
cities = df["city"].value_counts().index.tolist()
df["city"] = df["city"].map({city: code for code, city in enumerate(cities)})
X = df[["city", "area"]]
X_train, X_test, y_train, y_test = train_test_split(X, df["price"], random_state=0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
