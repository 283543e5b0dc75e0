import scanpy as sc
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

cells = sc.read_h5ad("cells.h5ad")
sc.pp.log1p(cells)
X, y = cells.X, cells.obs["kind"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
