import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

survey = pd.read_csv("survey.csv")
questions = [name for name in survey.columns if name.startswith("q")]
habits = [name for name in survey.columns if name.startswith("h")]
y = survey[questions].sum(axis=1) > 20
X = survey[habits]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
