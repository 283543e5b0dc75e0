import bench
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

records = []
for code in ["A1", "A2", "B1", "B2"]:
    for charge in bench.charges(code):
        records.append({"battery_id": code, "volts": charge.volts, "heat": charge.heat, "health": charge.health})
table = pd.DataFrame(records)
X, y = table[["volts", "heat"]], table["health"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
