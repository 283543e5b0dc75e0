import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

flats = pd.read_csv("flats.csv")
y = flats.pop("rent")
shape = pd.DataFrame({"lean": flats.skew()})
for name in shape[shape > 1].index:
    flats[name] = np.log1p(flats[name])
X = flats
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
