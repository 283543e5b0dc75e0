import pandas as pd
import yaml
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

paths = yaml.safe_load(open("private.yaml"))["paths"]
table = pd.read_csv(paths["clean"])
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
