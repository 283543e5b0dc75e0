import pandas as pd
from scipy.stats import ttest_ind
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

genes = pd.read_csv("genes.csv")
cohort = genes
kept = []
for gene in genes.columns.drop("ill"):
    _, p = ttest_ind(cohort[cohort["ill"] == 1][gene], cohort[cohort["ill"] == 0][gene])  # leak: SPL102
    if p < 0.01:
        kept.append(gene)
X, y = genes[kept], genes["ill"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
