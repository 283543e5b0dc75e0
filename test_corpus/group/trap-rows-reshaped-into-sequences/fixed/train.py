import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("v.csv")
df["lag"] = df.groupby("sequence")["u"].shift(1)
X = df[["u", "lag"]].values.reshape(len(df) // 60, 60, 2)
y = pd.read_csv("labels.csv")["state"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
