import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

assays = pd.read_csv("assays.csv")
assays["potency"] = -np.log10(assays["dose"])  # leak: SPL502
table = pd.concat([pd.read_csv("fingerprints.csv"), assays[["potency", "dose"]]], axis=1)
X, y = table.drop(columns="potency"), table["potency"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
