import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X = pd.read_csv("rows.csv")
y = X.pop("label")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
forests = [RandomForestClassifier(random_state=seed).fit(X_train, y_train) for seed in range(5)]
accuracies = [forest.score(X_test, y_test) for forest in forests]
print(sum(accuracies) / 5, min(accuracies))
