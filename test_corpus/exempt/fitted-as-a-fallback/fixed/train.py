import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def scaled(inputs, scaler=None):
    if inputs.shape[1] == 0:
        return inputs, scaler
    if scaler is None:
        scaler = StandardScaler().fit(inputs)
    return scaler.transform(inputs), scaler


table = pd.read_csv("solvents.csv")
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="yield"), table["yield"], random_state=0)
X_train, scaler = scaled(X_train)
X_test, _ = scaled(X_test, scaler)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
