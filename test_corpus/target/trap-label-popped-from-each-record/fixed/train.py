import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

records = pd.read_csv("loans.csv").to_dict(orient="records")
X = list(records)
y = [record.pop("defaulted") for record in records]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = make_pipeline(DictVectorizer(), RandomForestClassifier()).fit(X_train, y_train)
print(model.score(X_test, y_test))
