import pandas as pd
from calendars import sessions_of
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

ticks = pd.read_csv("ticks.csv")
for day in pd.read_csv("days.csv")["day"]:
    session = sessions_of(ticks, day)
    ticks.loc[day, "turnover"] = session["volume"].sum()
X, y = ticks[["turnover"]], ticks["spread"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
