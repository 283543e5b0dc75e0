import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder

flows = pd.read_csv("flows.csv")
kinds = pd.DataFrame(flows.attack)
flows = pd.get_dummies(flows.drop(columns="attack"), columns=["protocol"])
flows["label"] = kinds.apply(LabelEncoder().fit_transform)
X, y = flows.drop(columns="label"), flows["label"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
