import pandas as pd
from sklearn.ensemble import RandomForestClassifier

train, test, final = (pd.read_csv(name) for name in ("train.csv", "test.csv", "spring.csv"))
X_train, y_train = train[["age"]], train["sold"]
scores = {}
for depth in (2, 4, 8):
    scores[depth] = RandomForestClassifier(max_depth=depth).fit(X_train, y_train).score(test[["age"]], test["sold"])
best = max(scores, key=scores.get)
model = RandomForestClassifier(max_depth=best).fit(X_train, y_train)
print(model.score(final[["age"]], final["sold"]))
