import numpy as np
import pandas as pd
import toolkit

grid, losses = pd.read_csv("grid.csv"), []
for _, row in grid.iterrows():
    X_train, y_train, X_test, y_test = toolkit.bootstrap()
    model = toolkit.fit_trees(X_train, y_train, row)
    losses.append(np.mean((y_test - model(X_test)) ** 2))
print(grid.iloc[np.argmin(losses)])
