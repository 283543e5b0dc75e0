"""How sure a finding about the label is, and which column it names."""

from __future__ import annotations

from splitlint.check import check

TABLE = """\
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

homes = pd.read_csv("homes.csv")
notes = homes[["id"]].copy()
notes["paid"] = homes["price"].values
homes = homes.merge(notes, on="id")
print(cross_val_score(Ridge(), {inputs}, homes["price"]))
"""

NETWORK = """\
import keras
import numpy as np
from sklearn.model_selection import train_test_split

points = np.load("points.npy")
X_train, X_test, y_train, y_test = train_test_split(points, points[:, 0])
model = {model}
model.fit(X_train, y_train)
print(model.{score}(X_test, y_test))
"""


def only_finding(tmp_path, text):
    (tmp_path / "train.py").write_text(text)
    (finding,) = check([str(tmp_path)], cache=False).findings
    assert finding.code == "SPL501"
    return finding


def test_label_that_stays_is_an_error(tmp_path):
    finding = only_finding(tmp_path, TABLE.format(inputs="homes"))
    assert finding.severity == "error"
    assert finding.message.startswith("the label `price` is still a column of `homes`")


def test_copy_of_a_dropped_label_is_named_in_a_warning(tmp_path):
    finding = only_finding(tmp_path, TABLE.format(inputs='homes.drop(columns="price")'))
    assert finding.severity == "warning"
    assert finding.message.startswith("`paid` is a copy of the label `price`")


def test_nameless_label_is_an_error_unless_a_network_gets_it(tmp_path):
    plain = NETWORK.format(model="Ridge()", score="score").replace(
        "import keras", "from sklearn.linear_model import Ridge"
    )
    assert only_finding(tmp_path, plain).severity == "error"
    network = NETWORK.format(model="keras.Sequential([keras.layers.Dense(1)])", score="evaluate")
    assert only_finding(tmp_path, network).severity == "warning"
