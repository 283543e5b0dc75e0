from pathlib import Path

import click
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


@click.group()
@click.option("--folder", default="work")
@click.pass_context
def cli(ctx, folder):
    ctx.obj = {"table": Path(folder) / "clean.csv"}


@cli.command()
@click.pass_obj
def train(paths):
    table = pd.read_csv(paths["table"])
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="price"), table["price"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


@cli.command()
@click.pass_obj
def prepare(paths):
    table = pd.read_csv("houses.csv")
    table[["area"]] = StandardScaler().fit_transform(table[["area"]])  # leak: SPL101
    table.to_csv(paths["table"])
