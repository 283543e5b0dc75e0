import pandas as pd
from airflow import DAG
from airflow.operators.python import PythonOperator
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def train(**context):
    table = context["ti"].xcom_pull(task_ids="prepare")
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


def prepare():
    table = pd.read_csv("houses.csv")
    table[["area"]] = table[["area"]] / 100
    return table


with DAG("houses"):
    second = PythonOperator(task_id="train", python_callable=train)
    first = PythonOperator(task_id="prepare", python_callable=prepare)
    first >> second
