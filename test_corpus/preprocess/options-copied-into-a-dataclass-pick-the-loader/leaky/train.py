import inspect
import sys
from dataclasses import dataclass

import loaders
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@dataclass
class Options:
    loader: str = "raw"


options = Options()
setattr(options, sys.argv[1], sys.argv[2])
table = dict(inspect.getmembers(loaders))[options.loader]()
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
