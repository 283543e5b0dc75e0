"""The schema of the library data: every role with its slots and kinds, and every trait.

A slot is written `name|other@position=default`; each part is optional, and `*` takes all positional arguments. The
receiver of a method is position 0. `tests/tools/write_role_tables.py` copies the descriptions into the docs.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Role(NamedTuple):
    """What a call does. `slots` say where its arguments usually are, and `kinds` describe its variants."""

    meaning: str
    slots: Mapping[str, str] = {}
    kinds: Mapping[str, str] = {}


_DATA = {"data": "X|x|data|a|arr|array|dataset|input@0"}
_PAIR = {**_DATA, "labels": "y|label@1"}
_SEED = {"seed": "random_state|seed"}
_FIT = {"data": "X|x@1", "labels": "y@2"}
_PICKS = "sheet_name|key|name|skiprows|start|end|where|filters|params|data_dir|classes"  # other rows of one path
_WATCH = {
    "watch": "eval_set|validation_data|X_val|eval_X",
    "watch_share": "validation_split",
    "patience": "early_stopping_rounds|early_stopping_round|early_stopping|n_iter_no_change|od_wait|patience",
    "best": "load_best_model_at_end|use_best_model",
    "callbacks": "callbacks",
    "start": "xgb_model|init_model",
    "epochs": "",
}

FILES = {
    "loads": Role(
        "Reads data.",
        {
            "path": "path@0",
            "index": "",
            "dates": "",
            "part": "",
            "columns": "",
            "header": "",
            "files": "",
            "train": "",
            "label": "",
            "picks": _PICKS,
        },
        {
            "table": "a table",
            "array": "an array, or an archive of arrays",
            "object": "whatever was saved",
            "model": "a model",
            "recording": "a sound, a signal or a scan",
            "video": "a film, whose frames are read one by one",
            "lines": "the lines of a text file",
            "listing": "the names of files",
            "market": "a table that is ordered in time",
            "dataset": "a published data set, or the `part` of it",
            "pairs": "inputs and labels for training, then for testing",
            "bunch": "a record with `data`, `target` and `frame`",
            "parts": "a tuple of the parts of a data set",
            "query": "a table that another language picks, which is not followed",
        },
    ),
    "saves": Role(
        "Writes data or a model. A `suffix` is added to a name that lacks it.",
        {"data": "@0", "path": "path@1", "suffix": ""},
        {"named": "saves its keyword arguments together"},
    ),
    "opens": Role("Opens a file.", {"path": "file@0"}),
    "path": Role(
        "Joins the parts of a path.",
        {},
        {
            "parent": "gives the folder",
            "new": "a new temporary folder",
            "here": "gives the working folder",
            "default": "gives its second argument",
        },
    ),
}

MAKING_DATA = {
    "converts": Role(
        "Gives the same values in another type.",
        {**_DATA, "columns": ""},
        {
            "list": "a plain list",
            "cached": "a stream that keeps the order of its first reading",
            "table": "a table of this library",
            "foreign": "a table or array of pandas or NumPy",
            "wide": "a table in which the inner level of the index has become columns",
            "series": "whose rows are ordered in time",
            "transposed": "with rows and columns swapped",
            "sized": "or an empty array, if it is given only its size",
            "axes": "with its axes in the order that the other arguments give",
        },
    ),
    "bundles": Role(
        "Packs inputs with their labels.", {**_PAIR, "sampler": "", "collate": ""}, {"loader": "a loop gets batches"}
    ),
    "generates": Role("Makes a dataset of the rows that a function yields.", {"function": "generator@0"}),
    "creates": Role(
        "Makes filler values.",
        {"size": "shape|size@0"},
        {"dates": "dates", "random": "random numbers", "horizon": "the dates of a forecast"},
    ),
    "ranges": Role("Makes a range of numbers."),
    "generator": Role("Makes a random generator.", {"seed": "seed@0"}, {"global": "seeds every later draw"}),
    "expression": Role(
        "Names columns of a table that comes later.",
        {},
        {"exclude": "all but the named", "some": "those that some rule picks"},
    ),
}

WITHIN_EACH_ROW = {
    "keeps": Role("Works on each row in a way that is not followed.", _DATA),
    "computes": Role(
        "Does arithmetic on each value.",
        _DATA,
        {
            "scale": "adds, subtracts, multiplies or divides",
            "-": "takes its second operand from its first",
            "choice": "takes the higher or the lower of two",
        },
    ),
    "compares": Role(
        "Compares values or combines masks.",
        {**_DATA, "other": "other@1"},
        dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "&", "|", "~"), "as that operator does"),
    ),
    "bounds": Role(
        "Tests whether values lie between two bounds.",
        {**_DATA, "lower": "left@1", "upper": "right@2", "ends": "inclusive@3"},
    ),
    "fills": Role("Fills missing values.", {**_DATA, "value": "value@1", "method": "method", "axis": "axis"}),
    "applies": Role(
        "Runs a function on each value or row.",
        {**_DATA, "function": "func|function|arg@1", "axis": "axis", "batched": "batched", "extra": "args"},
        {"columns": "on each column, unless `axis` says otherwise", "whole": "on all the data at once"},
    ),
    "dates": Role("Parses dates.", _DATA, {"period": "rounds them to a day, a month or the like"}),
    "isin": Role("Tests membership.", {**_DATA, "values": "values@1"}),
    "isnull": Role("Tests for missing values.", _DATA),
    "reshapes": Role("Changes the shape.", _DATA),
    "iterates": Role(
        "Yields the rows.",
        _DATA,
        {"batches": "in batches", "labelled": "each with its index", "columns": "yields names and columns instead"},
    ),
}

COLUMNS = {
    "drops": Role(
        "Drops columns or rows.",
        {**_DATA, "names": "labels@1", "axis": "axis@2", "columns": "columns", "index": "index"},
        {"columns": "every argument names a column"},
    ),
    "accesses": Role(
        "Gives an indexer or a part of the data.",
        _DATA,
        {
            "loc": "an indexer by label",
            "iloc": "an indexer by position",
            "text": "methods that work within each value",
            "columns": "the names of the columns",
            "levels": "methods that recode a category",
            "types": "the types of the columns",
            "numeric": "whether a column holds numbers",
            "index": "the index",
            "labels": "the labels",
            "dataset": "the data behind a loader or a subset",
        },
    ),
    "unpacks": Role(
        "Gives the inputs and the label of a data set.",
        {**_DATA, "label": "target@1"},
        {"parts": "its training, validation and test parts", "named parts": "those parts with their names"},
    ),
    "pops": Role("Removes a column and returns it.", {**_DATA, "name": "item@1"}),
    "renames": Role(
        "Renames columns.",
        {**_DATA, "names": "@1", "columns": "columns"},
        {"all": "every column", "prefix": "puts text before each name", "suffix": "puts text after each name"},
    ),
    "assigns": Role("Adds columns.", {**_DATA, "name": "", "value": ""}),
    "evaluates": Role("Computes columns from a formula in text.", {**_DATA, "formula": "expr@1"}),
    "selects": Role(
        "Picks columns.",
        {**_DATA, "names": "@1", "exclude": ""},
        {
            "types": "by their type",
            "each": "every argument is a name or an expression",
            "key": "as `[]` does, so that a key may also name a part of an archive",
        },
    ),
    "merges": Role(
        "Joins two tables.",
        {
            "data": "left@0",
            "other": "right|other@1",
            "on": "on",
            "left_on": "left_on",
            "right_on": "right_on",
            "direction": "direction|strategy",
            "indicator": "indicator",
        },
        {"by key": "by columns, even where `on` names none"},
    ),
    "stacks": Role(
        "Concatenates a list of data.",
        {"data": "objs|arrays|tensors|tup@0", "axis": "axis|dim@1", "keys": "keys"},
        {
            "rows": "one below the other",
            "columns": "side by side",
            "new axis": "along a new axis",
            "datasets": "one below the other, where each item is a whole set of rows",
        },
    ),
}

ROWS = {
    "appends": Role("Adds rows.", {**_DATA, "other": "other@1", "axis": "axis"}),
    "drops_missing": Role("Drops the rows that lack a value.", {**_DATA, "names": "subset"}),
    "filters": Role("Keeps the rows that meet a condition.", {**_DATA, "condition": "@1"}),
    "subsets": Role(
        "Takes rows by position.",
        {**_DATA, "which": "n|count|indices@1", "length": "", "until": ""},
        {
            "head": "the first rows",
            "tail": "the last rows",
            "skip": "all but the first rows",
            "slice": "`length` rows from a position",
            "labels": "from the label `which` up to the label `until`",
            "some": "some rows, by a rule that is not followed",
            "group": "the group whose key is `which`",
        },
    ),
    "positions": Role("Gives the positions where a mask is true.", _DATA, {"tuple": "in a tuple, one item per axis"}),
    "differs": Role("Leaves out what the other data holds.", {"data": "@0", "other": "@1"}),
    "sorts": Role(
        "Sorts the rows.",
        {**_DATA, "by": "by@1", "ascending": "ascending=true", "descending": "descending"},
        {"index": "by the index", "values": "one column, by its own values"},
    ),
    "indexes": Role("Sets the index.", {**_DATA, "by": "keys@1", "drop": "drop=true"}),
    "aligns": Role("Takes the rows that an index names.", {**_DATA, "index": "labels|index@1", "method": "method"}),
    "resets": Role("Resets the index.", _DATA),
    "deduplicates": Role("Drops repeated rows.", {**_DATA, "by": "subset@1", "keep": "keep"}),
    "shuffles": Role(
        "Shuffles the rows.", {**_DATA, **_SEED, "redrawn": ""}, {"each": "all positional arguments alike"}
    ),
    "samples": Role(
        "Draws rows at random.",
        {**_DATA, **_SEED, "count": "n@1", "share": "frac", "replace": "replace=false", "axis": "axis"},
        {"each": "from all positional arguments alike", "one": "a single row, unless `count` is given"},
    ),
    "repeats": Role("Copies rows.", {**_DATA, "axis": "axis", "tiles": ""}),
    "explodes": Role("Turns each row into several.", _DATA),
    "splits": Role(
        "Returns a training and a held-out part of each input.",
        {
            "data": "*",
            **_SEED,
            "shuffle": "shuffle=true",
            "held": "test_size",
            "kept": "train_size",
            "stratify": "",
            "shares": "",
            "parts": "",
            "labels": "",
        },
        {"named": "in a dict with the keys `train` and `test`", "with rest": "one part more than it has `shares`"},
    ),
    "chunks": Role("Cuts into consecutive parts.", {**_DATA, "at": "indices_or_sections@1", "axis": "axis|dim@2"}),
}

ACROSS_ROWS = {
    "aggregates": Role(
        "Computes a statistic.",
        {**_DATA, "axis": "axis|dim@1", "by": "", "values": "", "function": ""},
        {
            "association": "how columns go together, which may select them",
            "vocabulary": "which words occur, and how often",
            "categories": "only which values occur",
            "missing": "only whether values are missing",
            "count": "a count of rows",
            "distinct": "a count of distinct values, which is only a size unless it is per group",
            "choice": "the highest or lowest, which may choose by a score",
            "crosstab": "counts of one column by another",
        },
    ),
    "standardises": Role(
        "Learns from the data and transforms it in one call.",
        {**_DATA, "axis": "axis", "fixed": "", "bins": "", "columns": "", "drop_first": ""},
        {
            "selection": "chooses columns",
            "statistic": "learns ranks or quantiles",
            "categories": "learns only which values occur",
        },
    ),
    "groups": Role(
        "Groups the rows.",
        {**_DATA, "by": "by@1"},
        {"period": "by periods of time", "over": "computes a column expression within each group"},
    ),
    "shifts": Role(
        "Takes values from earlier or later rows.",
        {**_DATA, "periods": "periods@1=1", "unit": "freq", "axis": "axis"},
        {"change": "compares them with the row's own value"},
    ),
    "rolls": Role(
        "Moves a window over the rows.",
        {**_DATA, "window": "window@1", "centred": "center", "closed": "closed", "axis": "axis"},
        {
            "direct": "gives the statistic at once",
            "running": "gives a statistic of all rows so far",
            "total": "gives their sum",
            "count": "gives their number",
        },
    ),
    "frames": Role(
        "Describes a window for column expressions.",
        {},
        {"partition": "its groups", "order": "its order", "bounds": "its first and last row"},
    ),
    "looks_ahead": Role(
        "Uses later rows.",
        {**_DATA, "method": "method", "two_sided": "=true", "axis": "axis"},
        {
            "fill": "fills gaps, if the rows are in time order",
            "filter": "smooths, if the rows are in time order",
            "components": "decomposes a series, and gives one component in each row",
        },
    ),
    "segments": Role(
        "Cuts a recording into pieces.",
        {**_DATA, "step": "", "width": ""},
        {"channels": "the first axis of the recording holds its channels"},
    ),
    "crops": Role("Takes the piece of an image that the other arguments place.", _DATA),
    "slides": Role("Builds overlapping windows.", {**_DATA, "step": "", "width": ""}),
}

OBJECTS = {
    "learns": Role(
        "A transformer that learns in `fit`.",
        {"fixed": "", "fitted": "", "inputs": "", "output": "", "reader": "", "share": ""},
        {
            "selection": "chooses columns",
            "categories": "learns only which values occur",
            "target": "encodes categories by the label",
        },
    ),
    "stateless": Role(
        "A transformer that learns nothing.",
        {"inputs": "", "output": "", "function": "", "options": "", "reader": "", "share": ""},
        {"selection": "keeps some of the columns"},
    ),
    "resamples": Role(
        "A sampler that adds rows.", _PAIR, {"under": "only leaves rows out", "copies": "adds exact copies"}
    ),
    "model": Role(
        "A model.",
        {
            "data": "",
            "labels": "",
            "inputs": "",
            "target": "",
            "formula": "",
            "options": "",
            "warm": "warm_start",
            "patience": "early_stopping_rounds",
        },
        {
            "history": "`fit` returns the validation scores",
            "per fit": "`fit` returns a new object and leaves this one as it was",
            "projects": "`transform` applies what it learned from the labels",
        },
    ),
    "pipeline": Role(
        "A chain of steps.",
        {"steps": "steps@0"},
        {"parallel": "the steps stand side by side", "per fit": "`fit` returns a new object"},
    ),
    "folds": Role("A splitter with a `split` method.", {**_SEED, "shuffle": "shuffle", "count": "n_splits@0"}),
    "searches": Role(
        "A search over settings, with cross-validation.", {"model": "estimator@0", "grid": "", "cv": "cv"}
    ),
    "stops": Role(
        "A callback or scheduler that follows a score. It waits `delay` epochs, and `restores` the best weights.",
        {"monitor": "monitor", "active": "=true", "watched": "", "path": "", "delay": "", "restores": ""},
        {"schedule": "it lowers the learning rate"},
    ),
    "trainer": Role(
        "An object that trains a model.",
        {"model": "", "options": "", "data": "", "watch": "", "watch_share": "", "callbacks": "callbacks"},
    ),
    "scorer": Role("A metric or loss object."),
    "handle": Role("An object that only its methods describe, such as a session or a study."),
    "record": Role("Keeps its keyword arguments as attributes."),
    "partial": Role("Binds arguments to a function."),
    "parser": Role("A command-line parser with the methods of `argparse`'s."),
    "clones": Role(
        "Makes an unfitted copy.",
        {"model": "@0"},
        {"deep": "the copy keeps what was learned", "frozen": "and is never fitted again"},
    ),
}

TRAINING_AND_SCORING = {
    "trains": Role("Trains and returns a model.", {**_PAIR, **_WATCH, "settings": ""}),
    "cross_validates": Role(
        "Cross-validates a model.",
        {"model": "estimator@0", "data": "X@1", "labels": "y@2", "cv": "cv", "groups": "groups"},
        {"predictions": "returns the out-of-fold predictions"},
    ),
    "scores": Role(
        "Scores predictions.", {}, {"curve": "returns candidate thresholds", "area": "sums up such a curve"}
    ),
    "optimises": Role(
        "Searches by calling an objective.",
        {"objective": "func@0", "extra": "args"},
        {"numeric": "the objective need not score a model"},
    ),
    "differentiates": Role(
        "Makes a function that takes a gradient step on a loss.", {"function": "@0"}, {"call": "calls that function"}
    ),
    "backward": Role("Takes a gradient step."),
}

METHODS_OF_OBJECTS = {
    "fit": Role("Fits the object.", {**_FIT, **_WATCH, "groups": "groups", "module": "", "inputs": "", "target": ""}),
    "transform": Role("Applies what was learned.", {"data": "X|x@1"}, {"inverse": "undoes it"}),
    "fit_transform": Role(
        "Fits and applies.", _FIT, {"predict": "returns predictions", "resample": "returns other rows and their labels"}
    ),
    "serve": Role(
        "Yields batches from data or a folder, and may save altered copies in the folder `output`.",
        {
            **_FIT,
            "output": "",
            "subset": "subset",
            "path": "",
            "share": "",
            "shuffle": "",
            "seed": "seed",
            "picks": "classes|class_names",
            "redrawn": "",
        },
    ),
    "predict": Role(
        "Predicts.",
        {"data": "X|x|data@1", "module": ""},
        {
            "call": "the same as calling the network",
            "forecast": "for the rows whose labels the result meets",
            "last rows": "for the last rows of its data",
            "stages": "after each round of training",
            "scored": "and scores",
        },
    ),
    "score": Role("Predicts and scores.", {**_FIT, "module": ""}),
    "split": Role("Yields the positions of each fold.", {**_FIT, "groups": "groups@3"}),
    "configure": Role(
        "Returns the object, with what it has learned.",
        {},
        {
            "settings": "its keywords become settings",
            "gradients": "clears its gradients",
            "callback": "its argument becomes a callback",
            "layer": "its argument becomes a layer",
            "input": "its first argument names a further input",
            "reset": "a network gets new weights",
        },
    ),
    "restore": Role("Loads weights.", {"path": "@1"}),
    "step": Role("Gives a score to a scheduler.", {"value": "@1"}, {"search": "to a search"}),
    "reveals": Role(
        "Gives out what was learned.",
        {},
        {
            "model": "the fitted model inside",
            "members": "the models of an ensemble",
            "weights": "each tensor of a network's weights, with its name",
            "parameters": "the weights of a network that an optimizer may change",
            "steps": "the steps by name",
            "labels": "the cluster of each row",
            "best_score": "the best score of a search",
            "best_settings": "the best settings of a search",
            "trial": "the next settings to try",
            "results": "all scores of a search",
        },
    ),
}

OTHER = {
    "returns": Role(
        "Returns an argument.",
        {"value": "@0"},
        {"all": "and those after it, in a tuple", "product": "returns combinations of settings instead"},
    ),
    "sizes": Role("Gives a length.", _DATA, {"shape": "as the first item of a tuple", "count": "of each group"}),
    "ignores": Role("Has no effect on data."),
}

FRAMEWORKS = {
    "feeds": Role(
        "Runs a TensorFlow 1 graph on the data in a dict.",
        {},
        {
            "session": "opens a session instead",
            "update": "makes the node that trains instead",
            "initialise": "makes the node that resets the weights instead",
        },
    ),
    "graph": Role(
        "Loads a data set of one graph, whose nodes are the rows.",
        {"data": "@0", "name": "name", "transform": "transform"},
        {"mask": "gives the mask of the side that the attribute is named after"},
    ),
    "experiment": Role(
        "Sets up the data of a PyCaret experiment, and splits it.",
        {
            "data": "data@0",
            "target": "target",
            "ignored": "ignore_features",
            "test": "test_data",
            "shuffle": "data_split_shuffle=true",
            "model": "",
        },
        {
            "train": "trains a model on its training side",
            "train on all": "trains a model on both sides",
            "predict": "scores a model on `data`, or else on the held-out side",
        },
    ),
}

GROUPS = {
    "Files": FILES,
    "Making data": MAKING_DATA,
    "Within each row": WITHIN_EACH_ROW,
    "Columns": COLUMNS,
    "Rows": ROWS,
    "Across rows": ACROSS_ROWS,
    "Objects": OBJECTS,
    "Training and scoring": TRAINING_AND_SCORING,
    "Methods of objects": METHODS_OF_OBJECTS,
    "Other": OTHER,
    "Single frameworks": FRAMEWORKS,
}
ROLES = {name: role for group in GROUPS.values() for name, role in group.items()}

TRAITS = {
    "spreads": "A model that is given unlabelled rows on purpose, and labels them.",
    "baseline": "A dummy model.",
    "best": "A fit that keeps the iteration that scores best on its validation data.",
    "blanks": "It puts another value, by default a missing one, into the rows that a test picks.",
    "broadcasts": "On groups, it gives each row the result of its group.",
    "by_name": "A string as first argument names a column of the table that the result is applied to.",
    "by_time": "Folds that follow the order of the rows.",
    "classifier": "A model that predicts classes.",
    "dated_at_start": "The total of a period is dated at its start.",
    "detects": "A transformer that is also scored as a model, as an outlier detector is.",
    "each": "Given a list or tuple of data, it works on each item.",
    "either_order": "A reader of series that gives the newest rows first for some sources.",
    "function": "A sampler that takes data and returns the result, with no object between.",
    "grouped": "A splitter that keeps groups together.",
    "in_place": "Changes its input.",
    "logged_names": "A callback that monitors whatever name the model logs.",
    "mixes": "The output's columns are not the input's.",
    "names_method": "A string in the slot `function` names the method to apply.",
    "negated": "The opposite test or direction, as `notna` is to `isna`.",
    "numeric_labels": "A classifier that takes no text as labels.",
    "omits_target": "A model that leaves the column `target` out of its inputs.",
    "opens": "It reads the file that its first argument names.",
    "replicates": "It sets a model or a dataset up for several processes, each of which runs the whole script.",
    "own_folds": "Its `fit` cross-validates, by its setting `cv`.",
    "property": "Read without a call.",
    "random": "A splitter that always shuffles, or a data set that differs on each call.",
    "reads_on_if_open": "As `reads_on`, where it is given an open file and not a path.",
    "reads_on": "Each call on one open file reads the next thing in it.",
    "realigns": "A conversion that may drop or move rows, so that positions in its result mean other rows.",
    "rescales": "A transformer that only changes the unit and the zero of each column.",
    "shared": "The weights are kept outside the object, so all objects of the library count as one model.",
    "supervised": "Learns from the labels.",
    "transductive": "A transformer with a result only for the rows that it was fitted on. It gets no fix.",
    "tunes": "A fit that searches for the settings that score best on its validation data.",
    "warm": "Keeps what it learned when it is fitted again.",
    "watches_all": "Every validation set steers a fit, and not only the last.",
    "with_extras": "It returns a tuple that starts with its result.",
    "with_value": "A gradient function that returns the loss beside the gradient.",
}
