import pandas as pd
from scipy.stats import pearsonr
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = pd.read_csv("assays.csv")
X, y = table.drop(columns="affinity"), table["affinity"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(pearsonr(y_test, model.predict(X_test))[0])
