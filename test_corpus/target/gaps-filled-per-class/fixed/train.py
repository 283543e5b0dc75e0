import pandas as pd
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("water.csv")
df["ph"] = df["ph"].fillna(7)
X, y = df.drop(columns="Potability"), df["Potability"]
model = LogisticRegression().fit(X, y)
