import pandas as pd
import yaml
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

cfg = yaml.safe_load(open("c.yaml"))
table = pd.read_csv("loans.csv")
X_train, X_test, y_train, y_test = train_test_split(table[cfg["features"]], table[cfg["target"]], random_state=0)
model = Ridge().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
