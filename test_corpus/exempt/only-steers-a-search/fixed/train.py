import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import make_pipeline

genes = pd.read_csv("genes.csv")
X_train, X_test, y_train, y_test = train_test_split(genes.drop(columns="ill"), genes["ill"], random_state=0)
steps = make_pipeline(SelectKBest(k=20), LogisticRegression())
search = GridSearchCV(steps, {"logisticregression__C": [0.1, 1]}).fit(X_train, y_train)
print(search.score(X_test, y_test))
