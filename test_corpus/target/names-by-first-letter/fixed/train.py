import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

clicks = pd.read_csv("clicks.csv")
clicks["clicked"] = clicks["clicked"].astype(int)
inputs = pd.concat([clicks[name] for name in clicks.columns if name[0] == "n"], axis=1)
X_train, X_test, y_train, y_test = train_test_split(inputs, clicks["clicked"])
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
