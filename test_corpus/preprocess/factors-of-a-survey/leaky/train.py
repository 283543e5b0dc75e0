import pandas as pd
from factor_analyzer import FactorAnalyzer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X = pd.read_csv("survey.csv")
y = X.pop("score")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
fa = FactorAnalyzer(5).fit(X)  # leak: SPL101
print(Ridge().fit(fa.transform(X_train), y_train).score(fa.transform(X_test), y_test))
