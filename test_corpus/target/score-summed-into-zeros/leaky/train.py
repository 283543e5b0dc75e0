import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

plots = pd.read_csv("plots.csv")
score = np.zeros(len(plots))
score += 0.7 * plots["rain"]
score += 0.3 * plots["slope"]
plots["flooded"] = score > 40  # leak: SPL502
X, y = plots[["rain", "slope", "soil"]], plots["flooded"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
