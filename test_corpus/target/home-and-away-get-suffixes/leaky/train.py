import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

sides = pd.read_csv("box_scores.csv")
sides["form"] = sides["won"].rolling(5).mean()  # leak: SPL502
hosts, guests = sides[sides["venue"] == "home"], sides[sides["venue"] == "away"]
pairs = hosts.merge(guests, on="fixture", suffixes=("_host", "_guest"))
X, y = pairs[["form_host", "form_guest"]], pairs["won_host"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
