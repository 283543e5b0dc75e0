import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

sides = pd.read_csv("box_scores.csv")
sides["form"] = sides["won"].rolling(5).mean()  # leak: SPL502
hosts = sides[sides["venue"] == "home"].add_prefix("host_")
guests = sides[sides["venue"] == "away"].add_prefix("guest_")
pairs = hosts.merge(guests, left_on="host_fixture", right_on="guest_fixture")
X, y = pairs[["host_form", "guest_form"]], pairs["host_won"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
