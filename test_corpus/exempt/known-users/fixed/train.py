import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

stars = pd.read_csv("stars.csv")
print(stars.groupby("user_id").size())
X, y = stars[["user_id", "movie_id"]], stars["rating"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
