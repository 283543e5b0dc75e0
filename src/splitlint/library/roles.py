"""The closed set of roles, each with its slots and where they are found unless an entry says otherwise.

A slot is written `name|other@position=default`; each part is optional, and `*` takes all positional arguments. The
receiver of a method is position 0.
"""

from __future__ import annotations

_DATA = {"data": "X|x|data|a|arr|array|dataset|input@0"}
_PAIR = {**_DATA, "labels": "y|label@1"}
_SEED = {"seed": "random_state|seed"}
_FIT = {"data": "X|x@1", "labels": "y@2"}
_WATCH = {
    "watch": "eval_set|validation_data|X_val",
    "watch_share": "validation_split",
    "patience": "early_stopping_rounds",
    "callbacks": "callbacks",
}

ROLES: dict[str, dict[str, str]] = {
    # Files
    "loads": {"path": "path@0", "index": "", "dates": "", "part": "", "columns": "", "files": "", "train": ""},
    "saves": {"data": "@0", "path": "path@1"},
    "opens": {"path": "file@0"},
    "path": {},
    # Making data
    "converts": {**_DATA, "columns": ""},
    "bundles": {**_PAIR, "sampler": ""},
    "creates": {"size": "shape|size@0"},
    "ranges": {},
    "draws": {"size": "size@0"},
    "generator": {"seed": "seed@0"},
    "expression": {},
    # Per row
    "keeps": _DATA,
    "computes": _DATA,
    "compares": {**_DATA, "other": "other@1"},
    "fills": {**_DATA, "value": "value@1", "method": "method"},
    "applies": {**_DATA, "function": "func|function|arg@1", "axis": "axis"},
    "dates": _DATA,
    "isin": {**_DATA, "values": "values@1"},
    "isnull": _DATA,
    "reshapes": _DATA,
    "iterates": _DATA,
    "appends": {**_DATA, "other": "other@1"},
    # Columns
    "drops": {**_DATA, "names": "labels@1", "axis": "axis@2", "columns": "columns", "index": "index"},
    "accesses": _DATA,
    "pops": {**_DATA, "name": "item@1"},
    "renames": {**_DATA, "names": "@1", "columns": "columns"},
    "assigns": {**_DATA, "name": "", "value": ""},
    "selects": {**_DATA, "names": "@1", "exclude": ""},
    "merges": {"data": "left@0", "other": "right|other@1"},
    "stacks": {"data": "objs|arrays|tensors|tup@0", "axis": "axis|dim@1"},
    # Rows
    "filters": {**_DATA, "condition": "@1"},
    "subsets": {**_DATA, "which": "n|count|indices@1", "length": ""},
    "positions": _DATA,
    "differs": {"data": "@0", "other": "@1"},
    "sorts": {**_DATA, "by": "by@1", "ascending": "ascending=true", "descending": "descending"},
    "indexes": {**_DATA, "by": "keys@1", "drop": "drop=true"},
    "resets": _DATA,
    "deduplicates": {**_DATA, "by": "subset@1"},
    "shuffles": {**_DATA, **_SEED, "redrawn": ""},
    "samples": {**_DATA, **_SEED, "count": "n@1", "share": "frac", "replace": "replace=false", "axis": "axis"},
    "repeats": {**_DATA, "axis": "axis"},
    "explodes": _DATA,
    "splits": {
        "data": "*",
        **_SEED,
        "shuffle": "shuffle=true",
        "held": "test_size",
        "kept": "train_size",
        "stratify": "",
        "shares": "",
    },
    "chunks": {**_DATA, "at": "@1", "axis": "axis|dim@2"},
    # Across rows
    "aggregates": {**_DATA, "axis": "axis|dim@1", "by": "", "values": ""},
    "standardises": {**_DATA, "axis": "axis", "fixed": "", "bins": ""},
    "groups": {**_DATA, "by": "by@1"},
    "shifts": {**_DATA, "periods": "periods@1=1"},
    "rolls": {**_DATA, "window": "window@1", "centred": "center", "closed": "closed"},
    "looks_ahead": {**_DATA, "method": "method", "two_sided": "=true"},
    "slides": {**_DATA, "step": ""},
    # Objects
    "learns": {"fixed": "", "fitted": "", "inputs": "", "output": ""},
    "stateless": {"inputs": "", "output": "", "function": "", "share": ""},
    "resamples": {**_PAIR},
    "model": {
        "data": "",
        "labels": "",
        "inputs": "",
        "target": "",
        "formula": "",
        "warm": "warm_start",
        "patience": "early_stopping_rounds",
    },
    "pipeline": {"steps": "steps@0"},
    "folds": {**_SEED, "shuffle": "shuffle", "count": "n_splits@0"},
    "searches": {"model": "estimator@0", "cv": "cv"},
    "stops": {"monitor": "monitor", "active": "=true"},
    "trainer": {"model": "", "options": "", "data": "", "watch": "", "callbacks": "callbacks"},
    "scorer": {},
    "handle": {},
    "record": {},
    "partial": {},
    "parser": {},
    "option": {"default": "default", "name": "dest"},
    "clones": {"model": "@0"},
    # Training and scoring
    "trains": {**_PAIR, **_WATCH, "settings": ""},
    "cross_validates": {"model": "estimator@0", "data": "X@1", "labels": "y@2", "cv": "cv", "groups": "groups"},
    "scores": {},
    "optimises": {"objective": "func@0"},
    "backward": {},
    # Methods of objects
    "fit": {**_FIT, **_WATCH, "groups": "groups", "module": ""},
    "transform": {"data": "X|x@1"},
    "fit_transform": _FIT,
    "serve": {**_FIT, "subset": "subset", "path": "", "share": ""},
    "predict": {"data": "X|x|data@1", "module": ""},
    "score": {**_FIT, "module": ""},
    "split": {**_FIT, "groups": "groups@3"},
    "configure": {},
    "snapshot": {},
    "restore": {"path": "@1"},
    "step": {"value": "@1"},
    "reveals": {},
    # Nothing
    "returns": {"value": "@0"},
    "sizes": _DATA,
    "ignores": {},
}

TRAITS = frozenset(
    (
        "baseline",  # a dummy model
        "best",  # a fit that keeps the iteration that scores best on its validation data
        "by_name",  # a string among its arguments is a column of the table that it is later applied to
        "by_time",  # folds that follow the order of the rows
        "classifier",
        "detects",  # a transformer that is also scored as a model, as an outlier detector is
        "function",  # takes data and returns its result, where the role is usually a class
        "grouped",  # keeps groups together
        "in_place",
        "mixes",  # the output's columns are not the input's
        "negated",
        "numeric_labels",  # a classifier that takes no text as labels
        "property",  # read without a call
        "random",  # always shuffles
        "realigns",  # may drop or reorder rows, in a role that otherwise keeps each row in its place
        "supervised",  # learns from the labels
        "warm",  # keeps what it learned when it is fitted again
    )
)
