import pandas as pd
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("water.csv")
df["ph"] = df["ph"].fillna(df.groupby("Potability")["ph"].transform("mean"))  # leak: SPL502
X, y = df.drop(columns="Potability"), df["Potability"]
model = LogisticRegression().fit(X, y)
