import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

records = []
for _, sale in pd.read_csv("sales.csv").iterrows():
    rate = sale["rooms"] / sale["area"]
    records.append({"area": sale["area"], "rate": rate, "price": sale["price"]})
sales = pd.DataFrame(records)
X, y = sales.drop(columns="price"), sales["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
