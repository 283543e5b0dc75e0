import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

flats = pd.read_csv("flats.csv")
X_train, X_test, y_train, y_test = train_test_split(flats, flats["rent"], random_state=0)
pick = FunctionTransformer(pd.DataFrame.filter, kw_args={"items": ["area", "floor"]})
model = make_pipeline(pick, Ridge())
model.fit(X_train, y_train)
print(model.score(X_test, y_test))
