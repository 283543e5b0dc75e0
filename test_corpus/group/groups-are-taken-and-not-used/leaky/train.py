import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = pd.read_csv("grip.csv")
X, y, groups = table[["force", "tremor"]], table["score"], table["participant"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
