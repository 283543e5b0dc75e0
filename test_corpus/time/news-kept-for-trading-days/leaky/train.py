import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

index = pd.read_csv("index.csv")
news = pd.read_csv("news.csv")
news = news[news["date"].isin(index["date"])]
print(index.set_index("date").diff().describe())
X, y = news[["tone", "length"]], news["moved"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
