import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("houses.csv")
X, y = df.drop(columns="price"), df["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
results = pd.DataFrame(zip(y_test, model.predict(X_test)), columns=["actual", "predicted"])
print(r2_score(results["actual"], results["predicted"]))
