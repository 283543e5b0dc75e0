import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("ratings.csv")
counts = df["user_id"].value_counts()
df = df[df["user_id"].map(counts) >= 5]
X = df[["age", "price"]]
X_train, X_test, y_train, y_test = train_test_split(X, df["rating"], random_state=0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
