import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split

genes = pd.read_csv("genes.csv")
X_train, X_test, y_train, y_test = train_test_split(genes.drop(columns="ill"), genes["ill"], random_state=0)
selector = SelectKBest(k=20).fit(X_train, y_train)  # leak: SPL105
search = GridSearchCV(LogisticRegression(), {"C": [0.1, 1]}).fit(selector.transform(X_train), y_train)
print(search.score(selector.transform(X_test), y_test))
