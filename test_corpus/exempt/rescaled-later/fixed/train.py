import pandas as pd
from scipy.stats import zscore
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

wages = pd.read_csv("wages.csv")
wages["tenure"] = zscore(wages["tenure"])
wages["hours"] = wages["hours"] / wages["hours"].max()
X, y = wages[["tenure", "hours"]], wages["wage"]
print(cross_val_score(make_pipeline(StandardScaler(), Ridge()), X, y).mean())
