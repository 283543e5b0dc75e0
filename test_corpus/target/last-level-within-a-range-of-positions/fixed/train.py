import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

claims = pd.get_dummies(pd.read_csv("claims.csv"), columns=["region", "upheld"], drop_first=True)
X, y = claims.iloc[:, 1:-1], claims.iloc[:, -1]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
