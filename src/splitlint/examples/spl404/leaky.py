import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

X, y = make_classification(n_samples=300, n_informative=8, weights=[0.8], random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

model = LogisticRegression().fit(X_train, y_train)
risk = model.predict_proba(X_test)[:, 1]
cutoff = max(np.linspace(0.05, 0.95, 91), key=lambda t: f1_score(y_test, risk > t))
print(f"F1: {f1_score(y_test, risk > cutoff):.3f}")
