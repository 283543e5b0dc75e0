import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

train = pd.read_csv("train.csv")
scaled = pd.DataFrame(StandardScaler().fit_transform(train), columns=train.columns)
model = LinearRegression().fit(scaled, train["price"])  # leak: SPL501
