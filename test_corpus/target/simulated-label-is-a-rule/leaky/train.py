import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

pumps = pd.DataFrame({"heat": np.random.normal(60, 9, 500), "shake": np.random.uniform(0, 1, 500)})
pumps["fails"] = (pumps["heat"] > 70) & (pumps["shake"] > 0.5)  # leak: SPL502
X, y = pumps[["heat", "shake"]], pumps["fails"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
