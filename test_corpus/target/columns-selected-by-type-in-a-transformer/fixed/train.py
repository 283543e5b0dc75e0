import pandas as pd
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

parcels = pd.read_csv("parcels.csv")
parcels["late"] = parcels["days"] > 5
numbers = ColumnTransformer([("numbers", StandardScaler(), make_column_selector(dtype_include="number"))])
X, y = parcels.drop(columns=["late", "days"]), parcels["late"]
print(cross_val_score(make_pipeline(numbers, LogisticRegression()), X, y))
