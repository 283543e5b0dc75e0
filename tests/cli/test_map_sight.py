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
RELOADED = """\
train, test = train_test_split(sales, random_state=0)
net = torch.nn.Linear(2, 1)
for inputs, labels in DataLoader(train):
    mse_loss(net(inputs), labels).backward()
weights = net.state_dict()
best = torch.nn.Linear(2, 1)
best.load_state_dict({})
for inputs, labels in DataLoader(test):
    print(mse_loss(best(inputs), labels))
"""
PICKED = "X_train, y_train, X_test, y_test = [{} for part in train_test_split({}) for table in (X, y)]\n" + FIGURE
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
OWN_NETWORK = """\
class Net(torch.nn.Module):
    def forward(self, first, second=None):
        return {0}
train, test = train_test_split(sales, random_state=0)
net = Net()
for steps, answers, lengths in DataLoader(train):
    mse_loss(net({1}), answers).backward()
for steps, answers, lengths in DataLoader(test):
    print(mse_loss(net({1}), answers))
"""
SEARCH = "import acme, optuna, scipy\n" + SPLIT + FIGURE + "{}(lambda trial: acme.simulate(trial), 9)\n"

SEEN = {
    "an unknown index within one side": "import acme\n"
    + SPLIT
    + "X_train, y_train = X_train.iloc[acme.best], y_train.iloc[acme.best]\n"
    + FIGURE,
    "a network with a second input": OWN_NETWORK.format("first", "steps, lengths"),
    "an autoencoder with a second input": OWN_NETWORK.format("first", "answers, lengths"),
    "a numeric solver": SEARCH.format("scipy.optimize.minimize"),
    "a baseline of one value": SPLIT + FIGURE + "print(r2_score(y_test, [0] * len(y_test)))\n",
    "a baseline of zeros": SPLIT + FIGURE + "print(r2_score(y_test, np.zeros(len(y_test))))\n",
    "a table that the first pass binds": GROWN + SPLIT.replace("random_state=0", "shuffle=False") + FIGURE,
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
    "an item getter": "from operator import itemgetter\n"
    + PICKED.format("itemgetter(*part)(table.values.tolist())", "range(len(X))"),
    "the positions of labels": PICKED.format("table.iloc[sales.index.get_indexer(part)]", "sales.index"),
    "the groups of a column": "sides = sales.groupby('side')\n"
    "train, test = sides.get_group('train'), sides.get_group('test')\n"
    "print(Ridge().fit(train[['a']], train['y']).score(test[['a']], test['y']))\n",
    "the members of an ensemble": "from sklearn.ensemble import BaggingRegressor\n"
    + SPLIT
    + "for tree in BaggingRegressor().fit(X_train, y_train).estimators_:\n    print(tree.score(X_test, y_test))\n",
    "a display that gets keywords": "from sklearn.metrics import RocCurveDisplay\n"
    + SPLIT
    + "RocCurveDisplay.from_estimator(estimator=Ridge().fit(X_train, y_train), X=X_test, y=y_test)\n",
    "weights under other names": RELOADED.format("{name[7:]: tensor.cpu() for name, tensor in weights.items()}"),
    "a file of safetensors": "from safetensors.torch import load_file, save_file\n"
    + RELOADED.format("load_file('net.st')").replace("best =", "save_file(weights, 'net.st')\nbest ="),
    "the best checkpoint of a trainer": LIGHTNING.format("").replace(
        "trainer.test(net, DataLoader(test))",
        "best = Net.load_from_checkpoint(trainer.checkpoint_callback.best_model_path)\n"
        "for inputs, labels in DataLoader(test):\n    print(mse_loss(best(inputs), labels))",
    ),
    "a list of models that a counter goes through": SPLIT
    + "models = [Ridge(1), Ridge(2), Ridge(3)]\nfor i in range(3):\n    models[i].fit(X_train, y_train)\n"
    "print(models[2].score(X_test, y_test))\n",
    "a booster's binary file": "import lightgbm as lgb\n"
    + SPLIT
    + "lgb.Dataset(X_train, y_train).save_binary('a.bin')\n"
    "print(r2_score(y_test, lgb.train({}, lgb.Dataset('a.bin')).predict(X_test)))\n",
    "the closure of an optimiser": NETWORK.format("net(inputs)").replace(
        "mse_loss(net(inputs), labels).backward()",
        "torch.optim.LBFGS(net.parameters()).step(lambda: mse_loss(net(inputs), labels).backward())",
    ),
}
ADMITTED = {
    "inputs that a loop gathers from the fields of a row": (
        "class Sales(torch.utils.data.Dataset):\n    def __getitem__(self, at):\n        row = sales.iloc[at]\n"
        "        parts = []\n        for name, value in row.items():\n            parts.append(torch.Tensor([value]))\n"
        "        return torch.cat(parts), torch.Tensor([row['y']])\n"
        + NETWORK.format("net(inputs)").replace("train_test_split(sales", "train_test_split(Sales()"),
        "columns",
    ),
    "a mean of rows that may be scored": (
        "X = X - X[:500].mean()\nX_train, y_train, X_test, y_test = X[:-90], y[:-90], X[-90:], y[-90:]\n" + FIGURE,
        "step",
    ),
    "a scaling whose result is lost": (
        "import acme\nacme.store((X - X.mean()) / X.std())\nX, y = acme.inputs(), acme.labels()\n" + SPLIT + FIGURE,
        "step",
    ),
    "a network that is given what it predicts": (OWN_NETWORK.format("first", "steps, answers"), "columns"),
    "a network that is given a part of that": (OWN_NETWORK.format("first", "steps, second=answers * 2"), "columns"),
    "a network that reads a label field": (OWN_NETWORK.format("first['label']", "steps"), "columns"),
    "a tuner whose objective is out of sight": (SEARCH.format("optuna.create_study().optimize"), "choice"),
    "a step that is given the labels": (LIGHTNING.format(", labels"), "columns"),
    "inputs that are lost beside their labels": (
        "import acme\n" + SPLIT + FIGURE.replace("predict(X_test)", "predict(acme.latest())"),
        "origin",
    ),
    "windows that hold their label": (
        "windows = np.array([y.values[i : i + 9] for i in range(len(y) - 9)])\n"
        "X, y = windows[:, :-1], windows[:, -1]\n" + SPLIT.replace("random_state=0", "shuffle=False") + FIGURE,
        "columns",
    ),
    "tables from many files": (
        "import glob\nsales = pd.concat([pd.read_csv(name) for name in glob.glob('*.csv')])\n"
        "X, y = sales[['a']], sales['y']\n" + SPLIT + FIGURE,
        "rows",
    ),
    "inputs that a setting names": ("import os\nX = sales[os.environ['INPUTS']]\n" + SPLIT + FIGURE, "columns"),
    "a label that a setting names": (
        "X, y = sales.drop(columns=input()), sales[input('label')]\n" + SPLIT + FIGURE,
        "columns",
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


@pytest.mark.parametrize(
    "text",
    [
        "def run(engine):\n    train_loader = engine.first\n    val_loader = engine.second\n",
        "def parts(rows, cut):\n    return {'train': rows.first, 'val': rows.second}\n",
        "def objective(log):\n    return log['test/mae']\n",
        "def prepare(step, rows):\n    step.build_vocab(rows)\n",
        "def add_lag(table):\n    table['next'] = table['price'].shift(-1)\n",
        "def centre(series):\n    return series / series.max()\n",
        "class Scans(Dataset):\n    def __getitem__(self, index):\n        return index\n",
    ],
)
def test_a_hint_of_data_counts_only_in_a_project_with_a_model(mapped, text):
    write("features.py", text)
    assert mapped("")["blind_spots"] == []
    spots = mapped(TABLE + SPLIT + FIGURE)["blind_spots"]
    assert [(spot["kind"], spot["path"]) for spot in spots] == [("unreached", "features.py")]


def test_a_training_score_does_not_vouch_for_the_file_that_picks_the_sides(mapped):
    write("pyproject.toml", "")
    reader = "import pandas as pd\ndef rows(part):\n    table = pd.read_csv('a.csv')\n    if part == 'train':\n"
    write("reader.py", reader + "        return table\n")
    fit = "import reader\nt = reader.rows('train')\nprint(Ridge().fit(t[['a']], t.y).score(t[['a']], t.y))\n"
    assert ("unreached", "reader.py") in [(spot["kind"], spot["path"]) for spot in mapped(TABLE + fit)["blind_spots"]]


def test_a_split_by_row_says_that_its_rows_were_lost_in_another_file(mapped):
    write("pyproject.toml", "")
    write("source.py", "import acme\nimport pandas as pd\nsales = acme.cut(pd.read_csv('sales.csv'))\n")
    text = TABLE.replace('sales = pd.read_csv("sales.csv")', "from source import sales") + SPLIT + FIGURE
    spots = [(spot["kind"], spot["path"]) for spot in mapped(text)["blind_spots"]]
    assert spots == [("call", "source.py"), ("rows", "train.py")]


@pytest.mark.parametrize(
    "text",
    [
        "import acme\ntrain = pd.read_csv('train.csv')\nacme.label_axis(train[:9])\n",
        "import json\njson.dump({'mean': (X['a'] - X['a'].mean()).abs().max().item()}, open('report.json', 'w'))\n",
    ],
)
def test_code_that_only_reports_is_no_blind_spot(mapped, text):
    assert mapped(TABLE + text)["blind_spots"] == []


@pytest.mark.parametrize(("form", "lines"), [("text", 5), ("markdown", 3)])
def test_unreached_files_take_a_line_each(splitlint, form, lines):
    for name in "ab":
        write(f"{name}.py", "accuracy = hits / len(answers)\n")
    shown = splitlint("map", "--output-format", form).stdout.partition("to a held-out figure\n")[2]
    assert shown.count("`accuracy` looks like a figure\n") == 2
    assert len(shown.strip().splitlines()) == lines


def test_a_file_with_two_writers_is_named_as_such(mapped):
    write("pyproject.toml", "")
    for name in "ab":
        write(f"{name}.py", f"import pandas as pd\npd.read_csv('{name}.csv').to_csv('sales.csv')\n")
    (spot,) = mapped(TABLE + SPLIT + FIGURE)["blind_spots"]
    assert spot["reason"].startswith("several scripts write `sales.csv`")


def test_a_file_that_does_not_parse_is_a_blind_spot_with_one_finding(splitlint, mapped):
    spots = mapped(TABLE + SPLIT + FIGURE + "model.fit(X, y\n")["blind_spots"]
    assert [spot["kind"] for spot in spots] == ["unchecked"]
    shown = splitlint("check", "--extend-select", "SPL905", "--output-format", "json").stdout
    assert ("SPL002" in shown, "SPL905" in shown) == (True, False)
