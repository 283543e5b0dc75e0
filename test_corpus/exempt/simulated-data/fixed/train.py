import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.DataFrame({"ill": np.random.randint(2, size=1000)})
table["marker"] = np.random.randn(1000)
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="ill"), table["ill"], random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
