import pandas as pd
from descent import descend
from sklearn.model_selection import train_test_split

table = pd.read_csv("houses.csv")
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price").values, table["price"])
spread = X_train.std(axis=0)
X_test = X_test / X_test.std(axis=0)  # leak: SPL104
X_train = X_train / spread
descend(X_train, y_train, X_test, y_test)
