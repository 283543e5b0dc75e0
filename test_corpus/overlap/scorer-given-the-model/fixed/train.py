import pandas as pd
from sklearn.metrics import get_scorer
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.read_csv("cells.csv")
X, y = table.drop(columns="kind"), table["kind"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = SVC().fit(X_train, y_train)
scorer = get_scorer("f1")
print(scorer(model, X_test, y_test))
