import sqlite3

import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

pupils = pd.read_sql("select * from pupils where year = 9", sqlite3.connect("school.db"))
X, y = pupils[["absences", "grade"]], pupils["struggles"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
