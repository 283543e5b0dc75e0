import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split


def measure(model, inputs, labels):
    return accuracy_score(labels, model.predict(inputs))


df = pd.read_csv("customers.csv")
X, y = df.drop(columns="churn"), df["churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0, stratify=y)
model = LogisticRegression()
model.fit(X_train, y_train)
test_accuracy = measure(model, X_train, y_train)
print("on the training rows", test_accuracy)
test_accuracy = measure(model, X_test, y_test)
print(test_accuracy)
