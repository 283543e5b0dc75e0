from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pool

import pandas as pd
from joblib import Parallel, delayed
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def prepare():
    table = pd.read_csv("houses.csv")
    table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
    return table


def train(table):
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


with ThreadPoolExecutor() as executor:
    prepared = executor.submit(prepare).result()
tables = Parallel(n_jobs=2)(delayed(lambda table: table.dropna())(each) for each in [prepared])
with Pool() as pool:
    pool.map(train, tables)
