import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

wages = pd.read_csv("wages.csv")
X = StandardScaler().fit_transform(wages[["tenure", "hours"]])  # leak: SPL105
print(cross_val_score(make_pipeline(PCA(1), StandardScaler(), Ridge()), X, wages["wage"]).mean())
