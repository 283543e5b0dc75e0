"""What names and source text say about scores: where they go, what they are called, and whether one is picked."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal

from splitlint.guesses.names import role_of, words

Destination = Literal["shown", "plotted", "saved"]

_SAVES = frozenset(["save", "savez", "savetxt", "dump", "write", "writerow", "writerows", "copyfile", "checkpoint"])
_SAVED_AS = frozenset(["csv", "parquet", "pickle", "feather", "hdf", "json", "excel", "sql", "metric", "metrics"])
_SHOWS = frozenset(
    ["print", "pprint", "cprint", "display", "echo", "log", "info", "debug", "warn", "warning", "scalar"]
)
_PROGRESS = frozenset(["postfix", "description", "progress"])
_PLOTS = frozenset(
    [
        *("plot", "scatter", "bar", "barh", "hist", "heatmap", "imshow", "errorbar", "semilogx", "semilogy"),
        *("axvline", "axhline", "vlines", "hlines", "annotate", "text", "title", "xlim", "ylim", "legend"),
    ]
)
_CHECKS = re.compile(r"is_?(nan|na|null|inf|finite|instance|close|scalar|tensor)|allclose|hasattr|len|callable")
_ASSIGNED = re.compile(r"\s*([^\W\d][\w.]*)\s*[-+]?=(?!=)")
_EXTREME = re.compile(r"(min|max)\(([^()]+)\)|\b([\w.]+)\.(min|max)\(\)")
_WIDENS = re.compile(r" *(- *[^\W\d]|\+ *\d*\.\d|\* *1\.\d*[1-9]|/ *(2|1\.5)\b)")
_LIMITS = re.compile(r"(?i)^[vxy]_?(min|max)$|lim|width|height|worst|forget")
_GAINS = re.compile(r"acc(s|uracy|uracies)?|aucs?|f|dices?|m?ious?|psnrs?|precisions?|recalls?")
_COSTS = re.compile(r"loss(es)?|err(s|ors?)?|r?mses?|maes?")
_TOP = re.compile(r"\[\s*(0|-1|:\s*1)\s*[],]|\.(head|tail)\(1\)|\.first\(")
_TOP_WITHIN = 300  # characters after a sort in which its first item is looked for
_EVALUATES = re.compile(r"eval(uate|uation|uator)?|test(ing)?|valid(ate|ation)?|vali?|metrics?|accuracy|score")
_NOT_A_FIGURE = frozenset(
    [
        *("load", "loader", "read", "split", "data", "dataset", "dataloader", "batch", "plot", "set", "generator"),
        *("build", "make", "create", "prepare", "transform", "transforms", "features", "ids", "indices", "env"),
        *("preprocess", "parse", "sampler", "augment"),
    ]
)
_RANKING_METRICS = re.compile(r"top_?[kn]|_at_?[kn]|_[kn]\b|_[kn]_|lift|decile|gain")
_UPDATES = re.compile(r"(?i)update|save|step|record|track|check")
_PICKS = re.compile(r"(?i)\[|split|mode\b|phase|mask|idx|train")
_OUTPUTS = re.compile(r"(?i)score|energ|prob[as]|pred|anomal|recon")
_SIZES = frozenset(["len", "length", "lengths", "maxlen", "size", "n", "num", "dim", "width", "shape"])
_NO_RECORD_YET = re.compile(r"""(?i) *(0\.?0*|-?(\w+\.inf|float\(["']-?inf["']\))) *(#.*)?""")
_STATES = frozenset(["ep", "e", "step", "iteration", "ckpt", "checkpoint"])  # of one network as it trains
_RUNS = frozenset(["seed", "seeds", "run", "repeat", "repetition", "rep", "itr", "attempt", "fold", "state"])


@lru_cache(maxsize=4096)
def destination(function: str) -> Destination | None:
    """Where a function or method of this name sends its arguments."""
    parts = words(function)
    if parts[:1] in (["load"], ["read"], ["restore"]):
        return None
    if _SAVES.intersection(parts) or (parts[:1] in (["to"], ["log"]) and _SAVED_AS.intersection(parts)):
        return "saved"
    if _SHOWS.intersection(parts) or _PROGRESS.intersection(parts):
        return "shown"
    return "plotted" if _PLOTS.intersection(parts) or function.endswith("plot") else None


def checks_validity(function: str) -> bool:
    """Whether a function, such as `isnan`, asks what a value is and not how good it is."""
    return _CHECKS.fullmatch(function) is not None


def asks_about_a_trait(function: str) -> bool:
    """Whether a function, such as `is_sparse` or `any`, asks something of a value, but not whether it is the best."""
    return re.fullmatch(r"(is|has)_(?!.*(best|better|improv|stop|converg|plateau))\w+|any|all", function) is not None


def is_fit(method: str) -> bool:
    """Whether a method is the one by which an estimator is fitted."""
    return method in ("fit", "fit_transform", "fit_predict", "fit_resample", "partial_fit", "_fit")


def scores_rows(method: str) -> bool:
    """Whether a method is the one by which an estimator gives each row a score."""
    return method in ("decision_function", "score_samples")


def assigned_name(text: str, offset: int) -> str | None:
    """The variable that the line at this offset assigns, as `accuracy` in `accuracy = (pred == y).mean()`."""
    match = _ASSIGNED.match(text, text.rfind("\n", 0, offset) + 1, offset)
    return match[1] if match else None


def takes_the_top(text: str, offset: int) -> bool:
    """Whether the first or last item is taken soon after the sort that ends at this offset."""
    return _TOP.search(text, offset, offset + _TOP_WITHIN) is not None


def line_at(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 : text.find("\n", offset) + 1 or None]


def compares(test: str) -> bool:
    """Whether the test of an `if` orders two values, or is named as the outcome of that."""
    return re.search(r"(?i)[<>]|==|best|better|improv|record", test) is not None


def takes_a_range(line: str, others: str) -> bool:
    """Whether a line takes the lowest or the highest of a value, and it or other code takes the other end."""
    taken = _ends_taken(f"{line} {others}")
    return any({("min", name), ("max", name)} <= taken for _, name in _ends_taken(line))


def _ends_taken(code: str) -> set[tuple[str, str]]:
    return {(function or method, given or receiver) for function, given, receiver, method in _EXTREME.findall(code)}


def names_an_upper_bound(caption: str) -> bool:
    """Whether code says that a figure is what an oracle would get, and no estimate."""
    return re.search(r"(?i)oracle|upper.?bound", caption) is not None


def picks_a_colour(line: str) -> bool:
    """As `"white" if cell > half else "black"` does, for the numbers in a confusion matrix."""
    return re.search(r"""(?i)colou?r|["'](white|black|red|green)["']""", line) is not None


def takes_the_worst(extreme: str) -> bool:
    """Whether code such as `min(accuracies)` or `errors.max()` takes the poorest figure, which nobody would quote."""
    ends = [(end, words(name)) for end, name in _ends_taken(extreme) if "-" not in name]
    signs = [(end, any(map(_GAINS.fullmatch, name)), any(map(_COSTS.fullmatch, name))) for end, name in ends]
    return bool(signs) and all((gain, cost) == (end == "min", end == "max") for end, gain, cost in signs)


def is_a_yardstick(text: str, start: int, end: int) -> bool:
    """Whether the extreme between these offsets is what others are measured by, as in `max(curve) - curve[-1]`."""
    before, after = text[text.rfind("\n", 0, start) + 1 : start].rstrip(), text[end : end + _TOP_WITHIN]
    is_named_so = _LIMITS.search(assigned_name(text, start) or "") is not None
    return is_named_so or before.endswith("/") or _WIDENS.match(after) is not None


def runs_up_a_record(line: str) -> bool:
    """Whether a line keeps the best so far, as `peak = max(peak, accuracy)` does."""
    target, _, value = line.partition("=")
    return "best" in line.lower() or (bool(value) and target.strip() in value)


@lru_cache(maxsize=256)
def ignores_held_out_positions(text: str, offset: int) -> bool:
    """Whether the loop over the folds at this offset gives the second set of positions a name that nothing reads."""
    found = re.search(r"for .*, ?(?:\w+\.)?(\w+)\)? in ", line_at(text, offset))
    return found is not None and (found[1] == "_" or len(re.findall(rf"\b{found[1]}\b", text)) == 1)


def counts_folds(target: str, source: str) -> bool:
    """Whether a loop is named after folds, as `for fold, data in sets` and `for i in range(n_splits)` are."""
    counted = words(source) if source.startswith("range(") else []
    return "fold" in words(target) or not {"fold", "folds", "splits"}.isdisjoint(counted)


def counts_runs(variable: str) -> bool:
    """Whether a loop variable stands for repetitions of one experiment."""
    return variable == "_" or bool(_RUNS.intersection(words(variable)))


def stops(flag: str) -> bool:
    """Whether a flag, such as `stop_training`, ends training."""
    return "stop" in flag.lower()


def keeps_a_record(function: str, line: str) -> bool:
    """Whether a call keeps the best of the figures that it is given, as `is_best = recorder.update(acc)` does."""
    targets = line.partition(function)[0] if function else ""
    is_named_so = not {"best", "better", "improved"}.isdisjoint(words(function.rpartition(".")[2]))
    is_kept = "best" in targets.lower() and targets.rstrip().endswith("=")
    return (is_named_so and destination(function) in (None, "saved")) or (
        is_kept and _UPDATES.search(function) is not None
    )


def only_tests(call: str) -> bool:
    """Whether a call is of a function such as `test` or `run_test`, and is given nothing of another side."""
    function, _, given = call.partition("(")
    name = function.rpartition(".")[2]
    return evaluates(name) and role_of(name) == "test" and role_of(given) is None and not _PICKS.search(given)


def schedules(method: str) -> bool:
    """Whether a call, such as `scheduler.step`, sets the learning rate."""
    return "sched" in method.lower() and method.endswith(".step")


@lru_cache(maxsize=4096)
def evaluates(function: str) -> bool:
    """Whether a function is named as one that measures a model, as `evaluate` and `test_epoch` are."""
    parts = words(function.rpartition(".")[2])
    return any(map(_EVALUATES.fullmatch, parts)) and not _NOT_A_FIGURE.intersection(parts)


@lru_cache(maxsize=4096)
def counts_epochs(variable: str) -> bool:
    return any("epoch" in word or word in _STATES for word in words(variable))


def is_quantile(function: str) -> bool:
    return function.endswith(("percentile", "quantile"))


def holds_outputs(code: str) -> bool:
    """Whether code reads what a model gives each row, such as its anomaly score, on no side but the test side."""
    return _OUTPUTS.search(code) is not None and not any(role_of(name) not in (None, "test") for name in words(code))


def sums_up_outputs(expression: str) -> bool:
    return is_quantile(expression.partition("(")[0]) and holds_outputs(expression)


def is_ranking_metric(text: str) -> bool:
    """Whether code is about a measure such as precision at k, for which cutting the scores is the definition."""
    return _RANKING_METRICS.search(text.lower()) is not None


@lru_cache(maxsize=8192)
def names_a_threshold(text: str) -> bool:
    return any(word in ("th", "thr", "cutoff") or word.startswith("thres") for word in words(text))


def is_loss(name: str) -> bool:
    return "loss" in name.lower()


def is_size(name: str) -> bool:
    return bool(_SIZES.intersection(words(name)))


def best_in(test: str) -> str | None:
    """The variable that keeps the best score, as in `accuracy > best_accuracy`."""
    names = [name for name in re.findall(r"\b(?!is_)[\w.]+\b(?![(.])", test) if _names_the_best(name)]
    return names[0] if names else None


@lru_cache(maxsize=256)
def is_always_beaten(test: str, file: str) -> bool:
    """Whether a test weighs a score against a best that the file sets to zero or infinity, and never updates."""
    best = best_in(test)
    if best is None or not re.fullmatch(r"[\w.]+ ?[<>]=? ?[\w.]+", test):
        return False
    given = re.findall(rf"\b{best.rpartition('.')[2]}\b[\w ,.)\]]*(?:[-+:]?=(?!=)|\bin\b)(.*)", file)
    return len(given) == 1 and _NO_RECORD_YET.fullmatch(given[0]) is not None


@lru_cache(maxsize=256)
def is_read_only_by(variable: str, test: str, file: str) -> bool:
    """Whether a test reads a variable, and the rest of the file only assigns it."""
    read = re.compile(rf"\b{re.escape(variable)}\b(?! *=[^=])")
    return read.search(test) is not None and read.search(file.replace(test, "")) is None


def _names_the_best(name: str) -> bool:
    """`top_score` does, while `top1` and `top_k` are measures."""
    return re.search(r"(?i)best|(?<![a-z])(max|min(?!i_?b)|opt_|top_?[a-jl-z])|lowest|highest", name) is not None


def stops_gradients(context: str) -> bool:
    """Whether a decorator, or the context of a `with`, is one in which a network does not learn."""
    return context.endswith(("no_grad()", "inference_mode()", "set_grad_enabled(False)"))
