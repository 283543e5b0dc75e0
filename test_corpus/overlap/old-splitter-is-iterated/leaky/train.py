import pandas as pd
from sklearn.cross_validation import StratifiedKFold
from sklearn.svm import SVC

plants = pd.read_csv("plants.csv")
y = plants.pop("species").values
X = plants.values
for _, outside in StratifiedKFold(y, 5):
    model = SVC().fit(X, y)  # leak: SPL201
    print(model.score(X[outside], y[outside]))
