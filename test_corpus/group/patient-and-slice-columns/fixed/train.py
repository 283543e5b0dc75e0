import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.read_csv("lesions.csv")
X = table.drop(columns=["patient_id", "malignant"])
X_a, X_b, y_a, y_b = train_test_split(X, table["malignant"], random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
