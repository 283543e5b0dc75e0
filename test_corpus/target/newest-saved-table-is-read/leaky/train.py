import glob
import os

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = pd.read_csv(max(glob.glob("tables/days_*.csv"), key=os.path.getmtime))
X_train, X_test, y_train, y_test = train_test_split(days.drop(columns="sales"), days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
