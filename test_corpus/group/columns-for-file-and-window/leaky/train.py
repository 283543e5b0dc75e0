import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = pd.read_csv("vibration.csv")
X, y = table.drop(columns=["source_file", "window_start", "wear"]), table["wear"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
