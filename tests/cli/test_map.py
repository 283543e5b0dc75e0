import json

import pytest
from cli.samples import CLEAN, LEAKY, LEAKY_NOTEBOOK, write

IMPORTS = """\
import acme
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")
"""
SPLIT = 'X_train, X_test, y_train, y_test = train_test_split(sales[["a", "b"]], sales["y"], random_state=0)\n'
FIT = "model = Ridge().fit(X_train, y_train)\n"
SCORE = "r2 = r2_score(y_test, model.predict(X_test))\nprint(r2)\n"
FOLLOWED = IMPORTS + SPLIT + FIT + SCORE
THROUGH_UNKNOWN = IMPORTS + "sales = acme.tidy(sales)\n" + SPLIT + FIT + SCORE
UNKNOWN_SIDES = """\
X_train, y_train = sales[sales.a > 3][["a"]], sales[sales.a > 3]["y"]
X_test, y_test = sales[sales.b < 5][["a"]], sales[sales.b < 5]["y"]
"""
SAVES_SCALED = """\
from sklearn.preprocessing import StandardScaler
scaled = StandardScaler().fit_transform(sales)
pd.DataFrame(scaled).to_csv("scaled.csv")
"""
DATED = 'sales["a"] = pd.to_datetime(sales["date"]).dt.month\n'
DATASET = """\
class Scans(Dataset):
    def __init__(self, rows, part):
        if part == "train":
            self.rows = rows
"""
FLAGS = """\
import numpy as np
flags, chances = np.zeros(len(y_test)), model.predict(X_test)
for row in range(len(chances)):
    if chances[row] > 0.5:
        flags[row] = 1
print(r2_score(y_test, flags))
"""
NETWORK = """\
import torch
train, test = train_test_split(sales, random_state=0)
net = torch.nn.Linear(2, 1)
for inputs, labels in torch.utils.data.DataLoader(train):
    torch.nn.functional.mse_loss(net(inputs), labels).backward()

for inputs, labels in torch.utils.data.DataLoader(test):
    print(torch.nn.functional.mse_loss(net(inputs{}), labels))
"""


@pytest.fixture
def mapped(splitlint):
    def run(*arguments):
        result = splitlint("map", "--output-format", "json", *arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


def spots(document):
    return [(spot["kind"], spot["path"], spot["line"]) for spot in document["blind_spots"]]


def test_a_clean_script_takes_a_few_lines(splitlint):
    write("train.py", FOLLOWED)
    assert splitlint("map").stdout == (
        "train.py:11:1: `r2`, of `Ridge()`\n"
        "  trained on `X_train` (line 9), scored on `X_test` (line 10)\n"
        "  from `sales.csv` (line 7), split at random, by `train_test_split` (line 8)\n"
        "\n"
        "Followed 1 figure back to its data; no blind spots.\n"
    )


@pytest.mark.parametrize(("name", "text", "cell"), [("a.py", LEAKY, None), ("a.ipynb", LEAKY_NOTEBOOK, 3)])
def test_a_finding_hangs_under_the_figure_that_it_inflates(mapped, name, text, cell):
    write(name, text)
    write("b.py", CLEAN)
    leaky, clean = mapped()["evaluations"]
    assert (leaky["path"], leaky["cell"], [each["code"] for each in leaky["findings"]]) == (name, cell, ["SPL101"])
    assert [step["sees_scored_rows"] for step in leaky["learned_steps"]] == [True]
    assert (clean["path"], clean["findings"], clean["learned_steps"]) == ("b.py", [], [])


def test_the_entry_that_a_blind_spot_offers_removes_it(mapped):
    write("train.py", THROUGH_UNKNOWN)
    document = mapped()
    assert spots(document) == [("call", "train.py", 8)]
    assert [(each["followed"], each["blind_at"][0]["line"]) for each in document["evaluations"]] == [(False, 8)]
    write("pyproject.toml", "[tool.splitlint.api]\n" + document["blind_spots"][0]["help"].split("`")[1])
    assert spots(mapped()) == []


def test_naming_a_column_turns_its_blind_spot_into_a_finding(mapped):
    write("train.py", IMPORTS + DATED + SPLIT + FIT + SCORE)
    write("pyproject.toml", '[tool.splitlint.columns]\ntime = ["date"]\n')
    document = mapped()
    assert (spots(document), [each["code"] for each in document["evaluations"][0]["findings"]]) == ([], ["SPL301"])


def test_the_text_says_each_thing_once(splitlint):
    lost = "print(r2_score(y_test, acme.first()))\nprint(r2_score(y_test, acme.second()))\n"
    write("train.py", FOLLOWED + (FIT + SCORE).replace("model", "other") + lost)
    text = splitlint("map").stdout
    assert "  trained on `X_train` (line 12), scored on `X_test` (line 13); data as above\n" in text
    assert text.count("of a model that was not traced") == 1
    assert text.count("were not traced to a model (also line 16)") == text.count("help:") == 1


def test_a_step_names_the_rows_that_it_learned_from(mapped):
    loads = 'train, test = pd.read_csv("a.csv"), pd.read_csv("b.csv")\ncentre = train[["a"]].mean()\n'
    fits = 'print(Ridge().fit(train[["a"]] - centre, train["y"]).score(test[["a"]] - centre, test["y"]))\n'
    write("train.py", IMPORTS + loads + fits)
    assert [step["rows"] for step in mapped()["evaluations"][0]["learned_steps"]] == ["`train`"]


def test_a_gap_that_touches_no_rows_of_a_model_is_only_counted(mapped):
    write("train.py", FOLLOWED + "acme.report(sales)\n")
    document = mapped()
    assert (spots(document), document["other_gaps"]) == ([], 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (IMPORTS + SPLIT + FIT, ("model", "train.py", 9)),
        (IMPORTS + SPLIT + "acme.run(X_train, X_test)\n", ("split", "train.py", 8)),
        (IMPORTS + "print(r2_score(acme.truth(), acme.guesses()))\n", ("figure", "train.py", 8)),
        (IMPORTS.replace('pd.read_csv("sales.csv")', "elsewhere") + SPLIT + FIT + SCORE, ("name", "train.py", 7)),
        (IMPORTS + SPLIT + 'X_train.to_csv("train.csv")\nX_test.to_csv("test.csv")\n', ("split", "train.py", 8)),
        (IMPORTS + UNKNOWN_SIDES + FIT + SCORE, ("overlap", "train.py", 9)),
        (IMPORTS + SPLIT.replace('["a", "b"]', "sales.columns[3:]") + FIT + SCORE, ("columns", "train.py", 9)),
        (IMPORTS + SPLIT + FIT + SCORE.replace("_test", "_train"), ("model", "train.py", 10)),
        ("step = optimizer.apply_gradients(mean_of(towers))\n", ("unreached", "train.py", 1)),
        (IMPORTS + "sales = getattr(acme, input())(2024)\n" + SPLIT + FIT + SCORE, ("factory", "train.py", 8)),
        (IMPORTS + SAVES_SCALED, ("step", "train.py", 9)),
        (IMPORTS + NETWORK.format(", labels"), ("columns", "train.py", 15)),
        ("def split_dataset(files):\n    return files[::2], files[1::2]\n", ("unreached", "train.py", 1)),
        (FOLLOWED.replace('read_csv("sales.csv")', 'read_pickle("sales.pkl")'), ("path", "train.py", 7)),
        (FOLLOWED.replace("sales.csv", "sales_scaled.csv"), ("path", "train.py", 7)),
        (IMPORTS + 'sales = sales.drop(columns="patient_id")\n' + SPLIT + FIT + SCORE, ("rows", "train.py", 9)),
        (IMPORTS + DATED + SPLIT + FIT + SCORE, ("rows", "train.py", 9)),
        (
            FOLLOWED + "for epoch in range(9):\n    if acme.acc > best_acc:\n        acme.keep()\n",
            ("choice", "train.py", 13),
        ),
        (IMPORTS + "X_train, X_test, y_train, y_test = acme.sides()\n" + FIT + SCORE, ("call", "train.py", 8)),
        (FOLLOWED + "val_r2 = model.score(X_train, y_train)\n", ("overlap", "train.py", 12)),
        (DATASET, ("unreached", "train.py", 3)),
        ('def hook(run):\n    if run.log["acc"] > run.best_acc:\n        run.save()\n', ("unreached", "train.py", 2)),
        ('print("Accuracy:", 1 - wrong / total)\n', ("unreached", "train.py", 1)),
        ('prices.rolling(5).mean().to_csv("smooth.csv")\n', ("unreached", "train.py", 1)),
        ("hits = 0\naccuracy = hits / len(answers)\n", ("unreached", "train.py", 2)),
    ],
)
def test_kinds_of_blind_spot(mapped, text, expected):
    write("train.py", text)
    assert expected in spots(mapped())


@pytest.mark.parametrize(
    "text",
    [
        IMPORTS + NETWORK.format(""),
        FOLLOWED + "print(r2_score(y_test, y_train.unique()[model.predict(X_test)]))\n",
        FOLLOWED + FLAGS,
        FOLLOWED + 'for epoch in range(9):\n    if acme.save_best == "acc":\n        acme.keep()\n',
        FOLLOWED + "for row in sales.itertuples():\n    print(row.path.split(row.shop)[0])\n",
        "def train_test_model(model):\n    return model\n",
        IMPORTS + SPLIT + "model = acme.Forest()\nmodel.train(X_train, y_train)\n" + SCORE,
        IMPORTS + DATED + SPLIT.replace("random_state=0", "shuffle=False") + FIT + SCORE,
        IMPORTS + 'sales = sales.drop(columns="num_patients")\n' + SPLIT + FIT + SCORE,
        FOLLOWED + "def unused(X, y, other):\n    print(r2_score(y, other.predict(X)))\n",
        FOLLOWED + "def split_dataset(rows):\n    return rows\n",
        IMPORTS + SAVES_SCALED.replace("(sales)", "(sales[:9])") + SPLIT + FIT + SCORE,
    ],
)
def test_what_gives_no_figure_beside_one_that_is_followed_is_no_blind_spot(mapped, text):
    write("train.py", text)
    assert spots(mapped()) == []


def test_a_reader_settles_what_its_writer_leaves_open(mapped):
    write("pyproject.toml", "")
    write("prepare.py", IMPORTS + SAVES_SCALED)
    write("train.py", FOLLOWED.replace("sales.csv", "scaled.csv"))
    assert spots(mapped()) == []


def test_a_figure_brings_the_blind_spots_of_other_files(mapped):
    write("pyproject.toml", "")
    write("data.py", "import pandas as pd\n\nsales = pd.read_csv('sales.csv')\n")
    write("train.py", THROUGH_UNKNOWN.replace('sales = pd.read_csv("sales.csv")', "from data import sales"))
    assert spots(mapped("data.py")) == [("call", "train.py", 8)]


def test_a_limit_on_the_way_is_a_blind_spot(mapped):
    parts = ", ".join(f"sales[sales.shop == {shop}]" for shop in range(20))
    write("train.py", f"{IMPORTS}sales = pd.concat([{parts}])\n{SPLIT}{FIT}{SCORE}")
    assert spots(mapped()) == [("limit", "train.py", 7)]


@pytest.mark.parametrize(
    "steps",
    [
        'sales["a"] = ' + " + ".join(f"sales.c{number}" for number in range(201)),
        "; ".join(f"sales = sales[sales.c{number} > 0]" for number in range(41)),
    ],
    ids=["parents", "cuts"],
)
def test_a_limit_on_lineage_is_a_blind_spot(mapped, steps):
    write("train.py", f"{IMPORTS}{steps}\n{SPLIT}{FIT}{SCORE}")
    assert spots(mapped()) == [("limit", "train.py", 8)]


def test_a_caller_settles_what_a_function_alone_leaves_open(mapped):
    body = "".join(f"    {line}\n" for line in (SPLIT + FIT + SCORE).splitlines())
    write("pyproject.toml", "")
    write("steps.py", IMPORTS.rpartition("sales =")[0] + "def run(sales):\n" + body)
    assert spots(mapped()) == [("origin", "steps.py", 7)]
    write("main.py", "import pandas as pd\nimport steps\n\nsteps.run(pd.read_csv('sales.csv'))\n")
    document = mapped()
    assert spots(document) == []
    assert [source["name"] for each in document["evaluations"] for source in each["sources"]] == ["`sales.csv`"]


def test_a_script_shows_what_its_run_evaluates_elsewhere(mapped):
    write("pyproject.toml", "")
    write("steps.py", "def run():\n" + "".join(f"    {line}\n" for line in FOLLOWED.splitlines()))
    write("main.py", "import steps\n\nsteps.run()\n")
    assert [each["path"] for each in mapped("main.py")["evaluations"]] == ["steps.py"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (FOLLOWED, "Followed 1 figure back to its data; no blind spots."),
        (THROUGH_UNKNOWN, "Followed 0 of 1 figure back to its data; 1 blind spot (see `splitlint map`)."),
        (
            IMPORTS + SPLIT + FIT,
            "This code trains a model, but no figure could be followed; 1 blind spot (see `splitlint map`).",
        ),
    ],
)
def test_check_says_how_much_it_saw_also_from_the_cache(splitlint, text, line):
    write("train.py", text)
    for _ in range(2):
        assert splitlint("check").stdout == f"No findings in 1 file.\n{line}\n"


def test_blind_spots_fail_the_check_only_where_they_are_selected(places):
    write("train.py", THROUGH_UNKNOWN)
    assert places() == []
    assert places("--extend-select", "SPL905") == ["train.py:8"]
    write("train.py", THROUGH_UNKNOWN.replace("tidy(sales)", "tidy(sales)  # splitlint: ignore[SPL905]"))
    assert places("--extend-select", "SPL904,SPL905") == []


def test_trace_names_the_gap_behind_a_value(splitlint):
    write("train.py", THROUGH_UNKNOWN)
    assert "not followed: `acme.tidy` is not described" in splitlint("trace", "train.py:10").stdout


def test_since_keeps_what_the_change_touched(splitlint, mapped, git):
    write("old.py", CLEAN)
    git.commit()
    assert splitlint("map", "--since", "HEAD").stdout == "No figure passes a changed file.\n"
    write("new.py", FOLLOWED)
    assert [each["path"] for each in mapped("--since", "HEAD")["evaluations"]] == ["new.py"]
    summary = splitlint("check", "--since", "HEAD", "--output-format", "markdown").stdout
    assert "### `new.py`\n\n```mermaid" in summary
    assert "old.py" not in summary


def test_the_diagram_marks_the_leak_and_keeps_names_as_text(splitlint):
    write("train.py", LEAKY.replace('.csv"', '.csv\\"]-->x<b>```"'))
    diagram = splitlint("map", "--output-format", "markdown").stdout.split("```mermaid\n")[1].split("```")[0]
    assert '=="SPL101"==>' in diagram
    assert "csv#34;#93;#45;#45;#62;x#60;b#62;" in diagram


@pytest.mark.parametrize(("text", "is_dashed"), [(FOLLOWED, False), (THROUGH_UNKNOWN, True)])
def test_the_diagram_dashes_a_figure_that_was_not_followed(splitlint, text, is_dashed):
    write("train.py", text)
    assert ("stroke-dasharray" in splitlint("map", "--output-format", "markdown").stdout) == is_dashed


def test_a_missing_path_is_an_error(splitlint):
    assert splitlint("map", "nowhere").exit_code == 2
