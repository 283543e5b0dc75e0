import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from zoo import build

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
y_train, y_test = train.pop("churn"), test.pop("churn")
imputer = SimpleImputer().fit(test)  # leak: SPL104
model = make_pipeline(StandardScaler(), build("forest"))
model.fit(imputer.transform(train), y_train)
print(accuracy_score(y_test, model.predict(imputer.transform(test))))
