"""Ways in which rows get from where they are prepared to where they are split. Each keeps what was done to them."""

import pytest

from splitlint.check import check

HEAD = """\
import json, pickle
import numpy as np, pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

def prepare(X):
    return {}(X)

def finish(X, y):
    a, b, c, d = train_test_split(X, y, random_state=0)
    print(Ridge().fit(a, c).score(b, d))

X = pd.read_csv("houses.csv")
y = X.pop("price")
"""
WAYS = {
    "context manager": """
class Prepared:
    def __enter__(self):
        return prepare(X)
with Prepared() as Z:
    finish(Z, y)
""",
    "astuple": """
from dataclasses import astuple, dataclass
@dataclass
class Pair:
    X: object
    y: object
finish(*astuple(Pair(prepare(X), y)))
""",
    "named tuple as a dict": """
from collections import namedtuple
finish(**namedtuple("Pair", "X y")(prepare(X), y)._asdict())
""",
    "registry of subclasses": """
STEPS = {}
class Step:
    def __init_subclass__(cls):
        STEPS[cls.__name__.lower()] = cls
class Scale(Step):
    def run(self, X):
        return prepare(X)
finish(STEPS["scale"]().run(X), y)
""",
    "starmap": """
from itertools import starmap
list(starmap(finish, [(prepare(X), y)]))
""",
    "abseil": """
from absl import app, flags
flags.DEFINE_string("step", "prepare", "")
app.run(lambda argv: finish(globals()[flags.FLAGS.step](X), y))
""",
    "dataclass options": """
from dataclasses import dataclass, field
from transformers import HfArgumentParser
@dataclass
class Options:
    step: str = field(default="prepare")
(options,) = HfArgumentParser((Options,)).parse_args_into_dataclasses()
finish(globals()[options.step](X), y)
""",
    "ray": """
import ray
finish(ray.get(ray.remote(prepare).remote(X)), y)
""",
    "spawn": """
import torch.multiprocessing as mp
mp.spawn(lambda rank, Z: finish(Z, y), args=(prepare(X),))
""",
    "sacred": """
from sacred import Experiment
experiment = Experiment()
@experiment.config
def settings():
    step = "prepare"
@experiment.automain
def main(step):
    finish(globals()[step](X), y)
""",
    "operator": """
class Step:
    def __ror__(self, X):
        return prepare(X)
finish(X | Step(), y)
""",
    "pickled bytes": """
open("houses.pkl", "wb").write(pickle.dumps((prepare(X), y)))
finish(*pickle.loads(open("houses.pkl", "rb").read()))
""",
    "lines": """
with open("rows.jsonl", "w") as file:
    for row in prepare(X):
        file.write(json.dumps(row.tolist()))
        file.write("\\n")
finish([json.loads(line) for line in open("rows.jsonl")], y)
""",
    "csv": """
import csv
with open("rows.csv", "w") as file:
    csv.writer(file).writerows(prepare(X))
finish(np.loadtxt("rows.csv"), y)
""",
    "ini": """
from configparser import ConfigParser
settings = ConfigParser()
np.savetxt(settings["paths"]["rows"], prepare(X))
finish(np.loadtxt(settings.get("paths", "rows")), y)
""",
    "records": """
records = list(pd.DataFrame(prepare(X)).to_dict(orient="records"))
finish([record for record in records], y)
""",
    "method by a partly known name": """
class Steps:
    def apply_scale(self, X):
        return prepare(X)
    def apply_root(self, X):
        return np.sqrt(X)
finish(getattr(Steps(), "apply_" + input())(X), y)
""",
    "map over two lists": """
list(map(finish, [prepare(X)], [y]))
""",
    "pickles in one file": """
with open("houses.pkl", "wb") as file:
    pickle.dump(prepare(X), file)
    pickle.dump(y, file)
with open("houses.pkl", "rb") as file:
    finish(pickle.load(file), pickle.load(file))
""",
    "matlab": """
from scipy.io import loadmat, savemat
savemat("houses.mat", {"X": prepare(X)})
finish(loadmat("houses.mat")["X"], y)
""",
    "subclass of a parser": """
import configargparse
class Options(configargparse.ArgumentParser):
    def __init__(self):
        super().__init__()
        self.add_argument("--step", choices=["prepare", "b", "c", "d", "e", "f", "g"])
finish(globals()[Options().parse_args().step](X), y)
""",
    "variable by name": """
for kind in ["scaled"]:
    globals()[f"X_{kind}"] = prepare(X)
finish(X_scaled, y)
""",
    "hdf5": """
import h5py
with h5py.File("houses.h5", "w") as file:
    file.create_group("all").create_dataset("X", data=prepare(X))
    file["y"] = y
with h5py.File("houses.h5") as file:
    finish(file["all"]["X"][:], file["y"][:])
""",
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("step", "codes"), [("StandardScaler().fit_transform", ["SPL101"]), ("np.log1p", [])])
def test_rows_are_followed(tmp_path, way, step, codes):
    (tmp_path / "train.py").write_text(HEAD.format(step) + WAYS[way])
    result = check([str(tmp_path)], cache=False)
    assert [finding.code for finding in result.findings] == codes
    assert [each.is_followed for each in result.map.evaluations] == [True]
