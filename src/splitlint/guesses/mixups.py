"""What names say about a statement that is meant for a held-out side, and is written with the training side."""

from __future__ import annotations

import re

from splitlint.guesses.figures import evaluates
from splitlint.guesses.measures import is_measure
from splitlint.guesses.names import Role, is_label, is_output, picks_rows, role_of, words
from splitlint.guesses.sides import QUOTED, SIDE_WORDS, file_of_a_side, may_score_either_side, side_of_set

_SETS = "set|data|loader|dl|ds|df|iter|gen|x"
_TRAINING_SET = re.compile(
    rf"""train(?:ing)?(?:_?(?:{_SETS}|dir|path|file|list)|["'/.]|\w* *=|\w*,)|(?:{_SETS})_train"""
)
_HELD_OUT_SET = re.compile(
    rf"(?:val|vali|valid|validation|dev|test)_?(?:{_SETS})|(?:{_SETS})_(?:val|test|dev)|(?:val|valid|test)(?:_\w+)? *="
    r"""|== ?["']test["']"""
    r"""|(?:val\w*|dev|test)["']: ?\S*train|--(?:val|dev|test)[^\n]*default ?= ?\S*train"""
)
_SERVING = re.compile(
    r"(?i)transform|tfms?\b|aug|shuffle|batch|\bbs\b|workers|drop_last|pin_mem|download|collate|prefetch"
)
_SERVES = re.compile(r"(?i)loader|(?<![a-z])dl(?![a-z])|iter(ator)?(?![a-z])|gen(erator)?(?![a-z])")
_TAKES_NO_ROWS = re.compile(
    r"len|a?range|type|open|join|format|(zeros|ones|empty|full)(_like)?|(deep)?copy|(?!Subset)\w*Sampler"
)
_TAKES_A_PART = re.compile(r"(?i)subset|sampl|choice|select|filter|next|slice|take|pick|shuffle|where|diff|hold")
_PLACE = re.compile(r"(?i)dir|path|root|folder|file|csv|/")
_TRIES_OUT = re.compile(r"(?i)debug|overfit|sanity")
_STANDS_IN = re.compile(rf"{_TRIES_OUT.pattern}|None|\bnot\b|== ?0|len\(|exists")
_TRAINS = re.compile(r"(?i)backward\(|\.step\(|apply_gradients|train(?:_step|_on|_op|\()|bank|memory")
_NO_VARIABLE = re.compile(r"""(\w+=)?(self\.[\w.]+|["'].*["']|True|False|None|[\d.]+)|[\w.]+\.""")
_NO_ROWS = re.compile(r"(?i)col|features?_?name|transform|shape|pred|epoch|step|param|class|head|num_|^nb?_")
_WITHIN_TRAINING = re.compile(r"(?i)train|cross|fold|curve|search|split|(?<![a-z])(cv|oof|fit)(?![a-z])")
_KEEPS_THE_ROWS = re.compile(
    r"as_?type|reshape|transpose|permute|(un)?squeeze|to(_numpy|array|list)?|cuda|float|map|batch|__iter__|make_\w*iterator"
    r"|values|numpy"
)
_ROWS_KEYWORD = re.compile(r"(?i)x|y|df|data(set|frame)?|\w*(loaders?|iter|iterator)|batches|dl|feed_dict")
_LINE = r"[^\n]{0,300}"
_SIDE_FROM_TRAINING = re.compile(
    rf"""(?:val|test|dev)(?:\w*["'\]]* *= |\w*[(.]|(?:["']\)?|\w*[(.]{_LINE}):\n(?:{_LINE}\n){{0,2}}?){_LINE}train"""
    rf"""|train\w*(?:\.to_\w+\({_LINE}(?:val|test|dev)| *:\n{_LINE}(?:val|test|dev)\w*\.|, \w*train)"""
    r"""|train(?:ing)?_(?:sub|pat|par|spe|seq|vid|rec|cas|fil|fold|year|id|chr|ses)\w* *= [\[({]\s*["'\d]"""
)
_DATA_FILE = re.compile(r"[\w.{}-]+\.(txt|csv|tsv|jsonl?|npy|npz|pkl|h5|parquet|lst|list|tfrecords?|lmdb|mat)")
_BUILDS_A_PATH = re.compile(r"([\w.\s+/,\[\])]|(?<=join)\(|(?<=Path)\()*")
_UNITS = re.compile(
    r"(sub(j(ect)?)?|patient|participant|person|speaker|actor|seq(uence)?|video|record(ing)?|case|file|fold|year|id"
    r"|chr(om(osome)?)?|session|drive)s?"
)
_OF_A_LIST = ("list", "lst", "set", "name", "names", "num", "nums", "numbers", "idx", "index", "indices")
_WORD = re.compile(r"[^\W\d]\w*")


def speaks_of_both_sides(code: str) -> bool:
    """A quick test that spares most code a closer look."""
    code = code.lower()
    return "train" in code and _TRAINING_SET.search(code) is not None and _HELD_OUT_SET.search(code) is not None


def may_mix_up_sides(code: str) -> bool:
    """Whether a statement for a name such as `test_set` or `test.csv` speaks of training."""
    return "train" in code and _SIDE_FROM_TRAINING.search(code) is not None and speaks_of_both_sides(code)


def speaks_of_a_training_set(code: str) -> bool:
    return _TRAINING_SET.search(code.lower()) is not None


def held_out_side(name: str) -> Role | None:
    """The side of a name such as `val_loader`. An `eval_loader` often goes over the training rows on purpose."""
    side = side_of_set(name)
    return None if side == "train" or _may_repeat_the_training_rows(name) else side


def _may_repeat_the_training_rows(name: str) -> bool:
    return may_score_either_side(name) and "dataset" not in name


def serves_batches(name: str) -> bool:
    """Whether a name is that of a loader, an iterator or a generator."""
    return _SERVES.search(name) is not None


def may_hold_inputs(name: str) -> bool:
    """Mixed-up labels spoil a score rather than inflate it, and a figure or a list of columns holds no rows."""
    return not is_label(name) and not is_measure(name) and _NO_ROWS.search(name) is None


def names_a_set_of_rows(name: str) -> bool:
    """As `val_set` does. A bare `val` may be any value, and an `eval_loader` may be meant for the training rows."""
    return held_out_side(name) is not None and SIDE_WORDS.fullmatch(name) is None


def lists_units(name: str) -> bool:
    """Whether a name such as `test_subjects` lists what is held out whole. Classes and domains serve both sides."""
    rest = [word for word in words(name) if not role_of(word)]
    return any(map(_UNITS.fullmatch, rest)) and all(_UNITS.fullmatch(word) or word in _OF_A_LIST for word in rest)


def only_holds_items(function: str) -> bool:
    return function in ("set", "frozenset", "list", "tuple", "sorted", "array", "asarray")


def picks_training_rows(name: str) -> bool:
    """As `train_index` does, and `train` in a loop over folds."""
    return role_of(name) == "train" and (picks_rows(name) or len(words(name)) == 1)


def only_sets_the_serving(argument: str) -> bool:
    """Whether an argument such as `shuffle=False` or `test_transform` changes how rows are served, and not which."""
    return _SERVING.search(argument) is not None and "sampler" not in argument and not picks_rows(argument)


def may_give_rows(function: str) -> bool:
    return _TAKES_NO_ROWS.fullmatch(function) is None


def takes_the_rows(keyword: str) -> bool:
    return _ROWS_KEYWORD.fullmatch(keyword) is not None


def keeps_the_rows(method: str) -> bool:
    """Whether a method such as `astype` gives all the rows of its object."""
    return _KEEPS_THE_ROWS.fullmatch(method) is not None


def asks_for_training_rows(argument: str) -> bool:
    """Whether an argument is like `train_set`, `args.train_dir`, `root / "train"` or `train=True`."""
    keyword, _, value = argument.partition("=") if re.match(r"\w+=", argument) else ("", "", argument)
    if value == "True":
        return role_of(keyword) == "train"
    if value.replace(".", "").isidentifier():
        name = value.rpartition(".")[2]
        return role_of(name) == "train" and bool(side_of_set(name) or file_of_a_side(name))
    texts = re.findall(r"""["']([^"']*)["']""", value)
    return role_of(" ".join(texts)) == "train" or any(
        role_of(file_of_a_side(w) or "") == "train" for w in words_in(value)
    )


def words_in(code: str) -> list[str]:
    return _WORD.findall(code)


def speaks_of_a_held_out_side(code: str) -> bool:
    return any(role_of(word) in ("validation", "test") for word in words_in(code))


def reads_a_place(function: str, arguments: list[str]) -> bool:
    """Whether a call such as `Scans(args.root)` reads all that is at a path."""
    is_a_dataset = re.search(r"(?i)dataset|folder", function) is not None or function[:1].isupper()
    return is_a_dataset and any(map(_PLACE.search, arguments))


def reads_only_attributes(arguments: list[str]) -> bool:
    """Whether arguments such as `self.train_set` mean the same in each method of a class."""
    return any("self." in each for each in arguments) and all(map(_NO_VARIABLE.fullmatch, arguments))


def allows_a_stand_in(test: str) -> bool:
    """Whether the test of an `if` asks for a debugging run, or whether a held-out set is missing."""
    return _STANDS_IN.search(test) is not None


def asks_about_a_held_out_set(test: str) -> bool:
    """Whether the test of an `if` may decide that there is none, as `args.val_share > 0` and `args.debug` do."""
    return speaks_of_a_held_out_side(test) or _TRIES_OUT.search(test) is not None


def finds_a_held_out_set(test: str) -> bool | None:
    """How a test such as `val_loader is not None` comes out where there is such a loader, if it asks only that."""
    given = re.fullmatch(r"(not )?\(?(?:\w+\.)*(\w+)(?: is not None|( is None))?\)?", test)
    if given is None or not names_a_set_of_rows(given[2]) or not serves_batches(given[2]):
        return None
    return bool(given[1]) == bool(given[3])


def is_set_anew(names: list[str], code: str) -> bool:
    """Whether code binds or changes one of the names, so that the same words may then mean other rows."""
    name = f"(?:{'|'.join(names)})"
    assigns = rf"^[\w\s,.(]*\b{name}\b[^\s=(]*[\w ,)]*[-+]?=(?!=).*[^,\n]$"
    binds = rf"\b(?:for [\w ,()]*|as |del )\b{name}\b|^\s*{name}\.\w+\("
    return bool(names) and re.search(f"(?m){assigns}|{binds}", code) is not None


def is_narrowed(name: str, code: str) -> bool:
    """Whether code takes a part of a dataset, changes it, or gives it to a loader with a sampler."""
    changes = rf"\b{name}((\.i?loc)?\[(?!\d+\])|\.[\w.]+ ?=[^=]|\.(?!map|batch|prefetch|cache|reshape|astype)\w+\()"
    picks = rf"(?i:subset|split|select|filter|sample)\w*\([^()]*\b{name}\b"
    is_sampled = rf"\b{name},(?:[^()]|\([^()]*\)){{0,400}}?sampler ?= ?(?! |None)"
    return re.search(f"{changes}|{picks}|{is_sampled}", code) is not None


def asks_for_a_training_file(code: str) -> bool:
    """Whether code spells out the training side, as `load("train")` and `root / "train.csv"` do.

    A folder does not count, since lists or annotations often pick two sides from one folder of images.
    """
    texts = [match[2].rpartition("/")[2] for match in QUOTED.finditer(code)]
    is_a_path = re.match(r"(os\.path\.|osp\.)?join\(|[^(]*$", code) is not None
    return any(role_of(text) == "train" and ("." in text or not is_a_path) for text in texts)


def spells_out_a_training_file(name: str, code: str) -> bool:
    """Whether a setting such as `val_list` is given a path such as `root + "/train.txt"`, or a list of them."""
    texts = [match[2].rpartition("/")[2] for match in QUOTED.finditer(code)]
    files = [text for text in texts if _DATA_FILE.fullmatch(text) and role_of(text) == "train"]
    is_a_path = _BUILDS_A_PATH.fullmatch(QUOTED.sub("", code)) is not None and not speaks_of_a_held_out_side(code)
    is_of_a_side = side_of_set(re.sub("(?i)_?dir$", "", name)) is not None  # a `val_dir` is often a file
    return bool(files) and is_a_path and is_of_a_side and not may_score_either_side(name)


def is_put_in_a_loader(name: str, code: str) -> bool:
    return re.search(rf"Loader\(\s*(dataset ?= ?)?(self\.)?{name}\b", code) is not None


def are_alike(first: str, second: str) -> bool:
    """Whether two expressions differ in nothing but their spaces and quotes."""
    return "".join(first.replace("'", '"').split()) == "".join(second.replace("'", '"').split())


def are_twin_names(training: str, other: str, side: Role) -> bool:
    """Whether two names differ only in their side, as `train_loader` and `val_loader` do."""
    if role_of(training) != "train" or role_of(other) != side or _may_repeat_the_training_rows(other):
        return False
    return SIDE_WORDS.sub("", training.lower()) == SIDE_WORDS.sub("", other.lower())


def entry_for_another_side(entry: str, side: Role, code: str) -> tuple[int, int] | None:
    """Where code speaks of `loaders["test"]`, given `loaders["train"]`."""
    own = re.fullmatch(r"""([\w.]+)\[["']train(?:ing)?["']\]""", entry)
    others = re.finditer(rf"""(?<![\w.]){re.escape(own[1])}\[["'](\w+)["']\]""", code) if own else ()
    return next((other.span() for other in others if role_of(other[1]) == side), None)


def side_asked_in(test: str) -> Role | None:
    """The side for which a test such as `split == "test"` holds."""
    asked = re.fullmatch(r"""[\w.]+ ?== ?["'](\w+)["']""", test)
    return side_of_set(asked[1]) if asked else None


def takes_a_part(code: str) -> bool:
    """Whether code slices, draws or splits anything."""
    return re.search(r"\[[^]\n]*:|\]\[|idx|indices|mask|split\w*\([^\"')]", code) is not None or bool(
        _TAKES_A_PART.search(code)
    )


def side_of_call(results: list[str], function: str) -> Role | None:
    """The held-out side that a call is for, by what its results are called, or else by its own name.

    A cross-validation or a further split rightly takes its validation rows from the training side.
    """
    if any(map(_WITHIN_TRAINING.search, (*results, function))):
        return None
    named = [name for name in results if _names_a_version_of_a_set(name) or not _may_mean_a_value(name)]
    return _one_side(named) or _side_of_routine(function)


def claims_outright(results: list[str], function: str) -> bool:
    """Whether a held-out set is made of what a call gets, or a held-out figure comes from scoring just that."""
    if _one_side([name for name in results if _names_a_version_of_a_set(name)]):
        return role_of(function) is None and _TAKES_A_PART.search(function) is None
    return evaluates(function) and _one_side([name for name in results if names_a_result(name)]) is not None


def _names_a_version_of_a_set(name: str) -> bool:
    """As `val_loader` and `X_test_scaled` do."""
    return side_of_set(name) is not None or ("x" in words(name) and len(words(name)) > 1)


def names_a_result(name: str) -> bool:
    """As `test_acc` and `predicted_val` do."""
    return is_output(name) or "predict" in name.lower() or is_measure(name)


def side_of_loop(variables: str, body: str, function: str) -> Role | None:
    """The held-out side that a loop which does not train is for, by its variables, its figures or its function."""
    if _TRAINS.search(body):
        return None
    figures = [name for name in words_in(body) if names_a_result(name) and not _may_mean_a_value(name)]
    return _one_side([*words_in(variables), *figures]) or _side_of_routine(function)


def side_filled(body: str) -> Role | None:
    """The held-out side of all the lists and files that code adds to, as `X_test.append(row)` does."""
    return _one_side(re.findall(r"(\w+)(?:\.(?:append|extend|write\w*)\(| \+= )", body))


def side_of_file(code: str) -> Role | None:
    """The held-out side of the one file that code names, as `out / "test.csv"` does."""
    names = [match[2].rpartition("/")[2] for match in QUOTED.finditer(code)]
    return _one_side([name for name in names if "." in name and " " not in name and not names_a_result(name)])


def opens_to_write(code: str) -> bool:
    return re.search(r"""open\(.*["'][wa][bt+]?["']""", code) is not None


def _may_mean_a_value(name: str) -> bool:
    """As `loss_val` may."""
    return name.endswith("_val") and "pred" not in name


def _one_side(names: list[str]) -> Role | None:
    sides = {role_of(name) for name in names if not may_score_either_side(name)} - {None}
    return sides.pop() if len(sides) == 1 and "train" not in sides else None


def _side_of_routine(function: str) -> Role | None:
    """As of `validate` and `test_epoch`."""
    return _one_side([function]) if evaluates(function) else None
