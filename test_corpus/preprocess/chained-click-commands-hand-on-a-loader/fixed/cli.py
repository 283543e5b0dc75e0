import click
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@click.group(chain=True)
def cli():
    pass


@cli.result_callback()
def run(parts):
    table = dict(parts)["load"]()
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


@cli.command()
@click.option("--path", default="houses.csv")
def data(path):
    def load():
        table = pd.read_csv(path)
        table[["area"]] = table[["area"]] / 100
        return table

    return "load", load


cli()
