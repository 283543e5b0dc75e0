import numpy as np
import pandas as pd
from house_models import train_booster
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

houses = pd.read_csv("houses.csv")
X, y = houses.drop(columns="price"), houses["price"]
totals = []
for position, depth in enumerate(np.load("depths.npy")):
    total = 0
    for _draw in range(25):
        X_train, X_test, y_train, y_test = train_test_split(X, y)
        booster = train_booster(X_train, y_train, depth)
        total += r2_score(y_test, booster.predict(X_test))
    print(position, total)
    totals.append(total)
best = np.argmax(totals)
print("best depth", best)
