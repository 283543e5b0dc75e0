import pandas as pd
from sklearn.cluster import KMeans
from sklearn.linear_model import LinearRegression

train = pd.read_csv("claims.csv")
train["segment"] = KMeans(3).fit_predict(train[["charges", "age"]])  # leak: SPL502
model = LinearRegression().fit(train[["segment", "age"]], train["charges"])
