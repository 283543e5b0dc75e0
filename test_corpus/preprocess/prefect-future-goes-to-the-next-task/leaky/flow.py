import pandas as pd
from prefect import flow, task
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


@task(retries=2)
def prepare():
    table = pd.read_csv("houses.csv")
    table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
    return table


@task(retries=2)
def train(table):
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


@flow
def main():
    train.submit(prepare.submit())


main()
