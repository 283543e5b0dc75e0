import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

panel = pd.read_parquet("panel.parquet")
panel["relative"] = panel["momentum"] - panel.groupby(level=0)["momentum"].transform("mean")
X, y = panel[["relative"]], panel["outcome"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
