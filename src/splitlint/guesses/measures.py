"""What names say about a number whose computation was not followed: that it measures a model, and on which side."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.figures import best_in, evaluates, is_loss
from splitlint.guesses.names import Role, is_model, role_of, words
from splitlint.guesses.sides import side_of_set

_MEASURE = re.compile(
    r"acc(uracy|u|uracies|s)?|loss|err|score|metrics?|results?|res|ret|stats|perf(ormance)?|(au)?roc|aucs?|au?pr?c?"
    r"|m?ap|m?iou|dice|[pr]?mse|mae|mape|psnr|ssim|bleu|rouge|cider|[cw]er|ppl|perplexity|f|fscore|mcc|kappa|corr"
    r"|pearson|spearman|ci|cindex|prec(ision)?|recall|ndcg|mrr|hr|hits?|top|rank|nmi|ari|ade|fde|mpjpe|epe|correct"
)
_NO_MEASURE = re.compile(
    r"epochs?|steps?|iter\w*|times?|patience|count(er)?|norm|len|num|size|idx|index|returns?|rews?|episodes?|env"
    r"|fn|func(tion)?|name|path|file|dir|weights?|meter"
)
_PICKS_A_SIDE = re.compile(r"(?i)loader|dataset|iter|split|mode\b|phase|stage|mask|idx|\bdata\b|\bg\b|graph")
_PLAYS = re.compile(r"(?i)(?<![a-z])envs?\b|reward|agent|policy|episode|collector|rollout")
# A name that is read: no keyword of a call, no function, and no option such as `args.test_only`.
_READ = re.compile(r"(?<!args\.)(?<!opt\.)(?<!cfg\.)(?<!config\.)\b[^\W\d]\w*\b(?!\s*(?:=[^=]|\())")
_RETRIEVES = re.compile(r"(?is)quer(y|ies).*gallery|gallery.*quer(y|ies)")
_PLAIN_TEXT = re.compile(r"""(["'])[^"'{]*\1""")
_CALLED = re.compile(r"([^\W\d]\w*)\(")
_CROSSES = re.compile(
    r"min\(.*\bf?abs|\bf?abs.*min\(|max\(.*\bmin(imum)?\("  # where two curves meet
    r"|(?<!arg)max\((np\.abs\()?tpr ?- ?fpr|max\((\w+)\[[^]]*\], ?\3\["  # their widest gap; an envelope
    r"|arg(max|min)\([^()]*[<>]|[<>]=? ?0?\.\d+\s*[])]|\[\w+ ?[<>]=? ?[\w.]+\]"  # where one reaches a level
)
_OF_A_CHOICE = re.compile(r"best|opt|thr|[tf]pr|test|val|hist|epoch|eval")
_TRAINING_KEY = re.compile(r"""\[["'](loss|acc|accuracy)["']\]""")
_SUMS_UP = re.compile(r"(?i)sort.*\[|kthvalue|topk|partition|mean|median")
_POINT_METRICS = frozenset(["eer", "ks", "kolmogorov", "bep", "dcf", "fmax", "smin", "ods", "ois"])
_OTHER_FIELDS = frozenset(["time", "seconds", "duration", "latency", "runtime", "aic", "bic", "flops", "memory"])
_TABLES = frozenset(["result", "results", "res", "stats", "metrics", "perf"])
_TRAINS = re.compile(r"train|fit|backward|optimize|minimize|finetune|epoch")


@lru_cache(maxsize=8192)
def is_measure(name: str) -> bool:
    """Whether a variable is named as a figure of the present model, as `test_acc` is and `best_acc` is not."""
    return any(map(_MEASURE.fullmatch, words(name))) and not _is_something_else(name) and not best_in(name)


def needs_labels(nodes: str) -> bool:
    """Whether the nodes of a graph, as in `[model.loss, model.accuracy]`, include one that compares with labels."""
    return not nodes.startswith("{") and not {"loss", "acc", "accuracy"}.isdisjoint(words(nodes))


def names_a_figure(code: str) -> bool:
    """Whether a variable, or the function of a call, is named as a figure that a reader would quote."""
    name = code.partition("(")[0]
    return is_measure(name) or evaluates(name)


def speaks_of_a_figure(code: str) -> bool:
    """Whether some code names a measure, the best of something, or a threshold."""
    named = (word.removesuffix("s") for word in words(code))
    return any(_MEASURE.fullmatch(word) or _OF_A_CHOICE.match(word) for word in (*words(code), *named))


def may_show_a_figure(arguments: str, test: str) -> bool:
    """Whether what is printed reads a variable that is named as a figure, or one that a test weighs."""
    read = set(re.findall(r"[^\W\d]\w*", _PLAIN_TEXT.sub("", arguments)))
    return speaks_of_a_figure(" ".join(read)) or not read.isdisjoint(re.findall(r"\w+", test))


def _is_something_else(name: str) -> bool:
    """The last word says what a variable is: `epoch_acc` is an accuracy, and `best_acc_epoch` is none."""
    return any(map(_NO_MEASURE.fullmatch, words(name)[-1:])) or "reward" in name.lower()


@lru_cache(maxsize=4096)
def keeps_the_best(comparison: str) -> bool:
    """Whether a comparison weighs a figure against the best so far, as `acc > best` does."""
    parts = words(comparison)
    is_about_a_figure = "best" in parts or any(map(_MEASURE.fullmatch, parts))
    return is_about_a_figure and best_in(comparison) is not None and not reads_no_figure(comparison)


def reads_no_figure(comparison: str) -> bool:
    """Whether a comparison is about something else than a score, such as a count of epochs or a length."""
    return any(map(_is_something_else, _READ.findall(comparison)))


def weighs_a_test_figure(comparison: str) -> bool:
    """Whether a comparison reads a figure such as `test_acc`, whatever the variable that keeps its best is called."""
    return any(is_measure(name) and role_of(name) == "test" for name in _READ.findall(comparison))


def keeps_a_test_record(comparison: str) -> bool:
    """Whether a comparison weighs a test figure against an attribute, as `test_f1 > self.best_f1` does."""
    return "." in (best_in(comparison) or "") and "best" in comparison and sides_in(comparison) == {"test"}


def sums_up_scores(expression: str) -> bool:
    """Whether an expression takes a score of some rank, or the mean of the scores, and compares nothing with it."""
    return _SUMS_UP.search(expression) is not None and {"<", ">"}.isdisjoint(expression)


@lru_cache(maxsize=8192)
def names_a_loader(name: str) -> bool:
    """Whether a variable is named as the loader or dataset of a side, as `val_loader` and `dataset_test` are."""
    others = [word for word in words(name) if word not in ("data", "loader", "dataloader", "dataset")]
    return len(others) <= 1 and role_of(name) is not None and re.search("(?i)loader|dataset", name) is not None


def names_a_model(argument: str) -> bool:
    """Whether an argument is a variable or attribute such as `model` or `self.best_net`, and not `model_inputs`."""
    return argument.replace(".", "").isidentifier() and any(map(is_model, words(argument)[-1:]))


@lru_cache(maxsize=64)
def speaks_of_training(file: str) -> bool:
    return "train" in file.lower()


def is_about_an_agent(code: str) -> bool:
    return _PLAYS.search(code) is not None


def sides_in(code: str) -> set[Role]:
    """The sides that the variables, attributes and keys in some code are named after."""
    return {role for name in _READ.findall(code) if (role := role_of(name))}


def is_given_only_test_rows(call: str) -> bool:
    """Whether a call gets a set such as `test_loader`, and nothing of another side."""
    given = call.partition("(")[2]
    return sides_in(given) == {"test"} and "test" in map(side_of_set, _READ.findall(given))


def unpacks_several_sides(text: str, offset: int) -> bool:
    """Whether the value at this offset goes to names of several sides, as in `val_acc, test_acc = test()`."""
    targets = text[text.rfind("\n", 0, offset) + 1 : offset].partition("=")[0]
    return len(sides_in(targets)) > 1


@lru_cache(maxsize=4096)
def side_measured(target: str, expression: str) -> Role | None:
    """The side on which `target = expression` measures. A sign of validation outweighs the mere word `test`."""
    named = None if "eval" in words(target) else role_of(target)  # an `eval_result` may be of any side
    read = sides_in(expression)
    if expression.startswith("{") and not named:  # each entry has a side of its own
        return None
    if re.search(r"\b(val|valid|validation|is_val\w*)=True", expression):
        return "validation"
    if is_about_an_agent(expression) and "acc" not in target:  # an agent's new episodes may be consulted freely
        return "validation" if named == "test" else None
    if named == "test":
        return "validation" if "validation" in read and "test" not in read else named
    if named == "validation" and is_given_only_test_rows(expression):
        return "test"
    if named or len(read) == 1:
        return named or read.pop()
    calls = [name for name in _CALLED.findall(expression) if evaluates(name)]
    if read == {"train", "test"}:  # a recommender is ranked on test items, without those that it has seen
        return "test" if calls else None
    if calls and not read and _RETRIEVES.search(expression):  # the benchmarks of retrieval have no other held-out rows
        return "test"
    if read or not calls or _PICKS_A_SIDE.search(expression.partition("(")[2]):
        return None
    return role_of(calls[0]) if "eval" not in words(calls[0]) else None


def reads_a_training_figure(code: str) -> bool:
    """Whether code reads the log of a fit only by keys without a prefix, as `history["loss"]` does."""
    return _TRAINING_KEY.search(code) is not None and role_of(code) in (None, "train")


def reads_a_validation_key(code: str) -> bool:
    """Whether code takes a figure out of a table by a key such as `"valid_acc"`."""
    return "validation" in map(role_of, re.findall(r"""\[["'](\w+)["']\]""", code))


def picks_a_column(code: str, position: str = r"-?\d") -> bool:
    """Whether code takes one column of a table by its position, as `log[:, 1]` does."""
    return re.search(rf"\[:, ?(\w+\.)?{position}\]", code) is not None


def calls_what_validates(call: str, file: str) -> bool:
    """Whether a call is given no side, and is of a function in the file whose body asks for a validation set."""
    name, _, given = call.partition("(")
    head = rf"(?m)^([ \t]*)def {re.escape(name.rpartition('.')[2])}\(.*\n"
    found = None if sides_in(given) else re.search(head + r"((?:\1[ \t].*\n|[ \t]*\n)*)", file)
    return found is not None and re.search(r"""["'](val|valid|validation|dev)["']""", found[2]) is not None


def orders_by_another_field(code: str) -> bool:
    """Whether code takes the best of a table of results by a column such as the time, and names no score."""
    named = words(code)
    return not _OTHER_FIELDS.isdisjoint(named) and not any(_MEASURE.fullmatch(w) for w in named if w not in _TABLES)


def mounts_an_attack(call: str) -> bool:
    return "attack" in call.partition("(")[0].lower()


def defined_at(text: str, offset: int) -> str:
    """The name of the function whose definition starts at an offset."""
    found = re.compile(r"\bdef\s+(\w+)").search(text, offset)
    return found[1] if found else ""


def reads_a_meter(expression: str) -> bool:
    """Whether an expression works a figure out on the spot, as `top1.avg` and `meter.result()` do."""
    return expression.endswith((")", ".avg", ".global_avg", ".mean", ".average"))


def may_sum_up_predictions(target: str, expression: str) -> bool:
    """Whether `target = expression` may be a metric of the latest predictions. A loss is as likely that of training."""
    is_read_off = "[" not in expression.partition("(")[0] and not sides_in(expression)
    return is_read_off and not is_loss(target) and not any(map(trains, _CALLED.findall(expression)))


def defines_a_metric(name: str, choice: str) -> bool:
    """Whether `name = choice` finds the point of a curve that a metric is defined by, and not its best point.

    The equal error rate lies where two curves cross, the false positives at 95% recall where one reaches a level, and
    the Kolmogorov-Smirnov statistic is the widest gap between two.
    """
    return not _POINT_METRICS.isdisjoint(words(name)) or _CROSSES.search(choice) is not None


@lru_cache(maxsize=8192)
def trains(function: str) -> bool:
    """Whether a function is named as one that trains, as `train_one_epoch` is."""
    parts = words(function)
    return any(map(_TRAINS.fullmatch, parts)) and not {"split", "transform", "get", "load"}.intersection(parts)
