"""Ways to hand rows on that the map sees through, and others that it admits to have lost."""

import json

import pytest
from cli.samples import write

TABLE = """\
import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from torch.nn.functional import mse_loss
from torch.utils.data import DataLoader

sales = pd.read_csv("sales.csv")
X, y = sales[["a", "b"]], sales["y"]
"""
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)\n"
FIGURE = "model = Ridge().fit(X_train, y_train)\nprint(r2_score(y_test, model.predict(X_test)))\n"
NETWORK = """\
train, test = train_test_split(sales, random_state=0)
net = torch.nn.Linear(2, 1)
for inputs, labels in DataLoader(train):
    mse_loss({0}, labels).backward()
for inputs, labels in DataLoader(test):
    print(mse_loss({0}, labels))
"""
GROWN = """\
for number, name in enumerate(names):
    part = pd.read_csv(name)
    if number == 0:
        whole = part
    else:
        whole = pd.concat([whole, part])
X, y = whole[["a", "b"]], whole["y"]
"""
LIGHTNING = """\
import lightning
class Net(lightning.LightningModule):
    def test_step(self, batch, number):
        inputs, labels = batch
        return self(inputs{})
train, test = train_test_split(sales, random_state=0)
net, trainer = Net(), lightning.Trainer()
trainer.fit(net, DataLoader(train))
trainer.test(net, DataLoader(test))
"""

SEEN = {
    "a baseline of one value": SPLIT + FIGURE + "print(r2_score(y_test, [0] * len(y_test)))\n",
    "a baseline of zeros": SPLIT + FIGURE + "print(r2_score(y_test, np.zeros(len(y_test))))\n",
    "a table that the first pass binds": GROWN + SPLIT + FIGURE,
    "a network on several devices": NETWORK.format("torch.nn.parallel.data_parallel(net, inputs)"),
    "a layer with no weights": NETWORK.format("torch.nn.ReLU()(net(inputs))"),
    "a step that is not given the labels": LIGHTNING.format(""),
    "a data set of statsmodels": "import statsmodels.api as sm\nX = y = sm.datasets.get_rdataset('cars').data\n"
    "X, y = X[['a']], y['y']\n" + SPLIT + FIGURE,
    "a stream that is read twice": "from itertools import tee\nrows, _ = tee(X.values)\nX = list(rows)\n"
    + SPLIT
    + FIGURE,
    "rows that are selected by index": "parts = train_test_split(torch.arange(len(X)))\n"
    "X_train, y_train, X_test, y_test = [torch.index_select(t, 0, part) for part in parts for t in (X, y)]\n" + FIGURE,
}
ADMITTED = {
    "a step that is given the labels": (LIGHTNING.format(", labels"), "columns"),
    "inputs that are lost beside their labels": (
        "import acme\n" + SPLIT + FIGURE.replace("predict(X_test)", "predict(acme.latest())"),
        "origin",
    ),
    "a batch that is lost": (NETWORK.format("net(input())"), "origin"),
}


@pytest.fixture
def mapped(splitlint):
    def run(text):
        write("train.py", text)
        return json.loads(splitlint("map", "--output-format", "json").stdout)

    return run


@pytest.mark.parametrize("name", SEEN)
def test_rows_are_followed_through(mapped, name):
    document = mapped(TABLE + SEEN[name])
    assert [spot["reason"] for spot in document["blind_spots"]] == []
    assert [each["followed"] for each in document["evaluations"]] == [True]


@pytest.mark.parametrize("name", ADMITTED)
def test_what_is_lost_is_admitted(mapped, name):
    text, kind = ADMITTED[name]
    document = mapped(TABLE + text)
    assert kind in [spot["kind"] for spot in document["blind_spots"]]


def test_lost_inputs_are_placed_by_their_labels(mapped):
    (evaluation,) = mapped(TABLE + ADMITTED["inputs that are lost beside their labels"][0])["evaluations"]
    assert ([split["line"] for split in evaluation["splits"]], evaluation["followed"]) == ([13], False)


@pytest.mark.parametrize(
    "text",
    [
        "from sklearn.decomposition import PCA\ndef reduce(step, rows):\n    return step.fit_transform(rows)\n",
        "def rows(path, part):\n    table = pd.read_csv(path)\n    if part == 'train':\n        return table\n",
    ],
)
def test_a_helper_that_no_run_reaches_is_admitted(mapped, text):
    assert [spot["kind"] for spot in mapped(text)["blind_spots"]] == ["unreached"]
