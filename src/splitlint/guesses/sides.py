"""What names and source text say about sides: which sets are siblings, and which side a figure claims to be for."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.figures import assigned_name, line_at
from splitlint.guesses.names import Role, is_fold, is_label, picks_rows, role_of, words

_SET_WORDS = re.compile(
    r"x|df|ds|dl|(data)?(set|frame|loader|gen)?|generator|iter(ator)?|split|subset|part|list|all|get|load|build|make"
    r"|(file(name)?|path|id|idx|row|sample|example|record|image|img|video|subject|patient|item|line|text|feature)s?"
    r"|(name|pair|graph|seq|sequence|scene|slide|scan|sentence|doc|document|mol|molecule|smile|triple|clip|utterance|wav"
    r"|episode|traj|trajectorie|session|speaker|volume|tile|patche|instance)s"
    r"|ind(ex|ices|exes|s)|csv|tsv|txt|jsonl?|npy|npz|pkl|parquet"
)
SIDE_WORDS = re.compile(r"train(ing)?|valid(ation)?|vali?|dev|eval|test(ing)?")
_RESULT_WORDS = re.compile(r"(acc|loss|score|error|auc|mse|rmse|mae|pred|metric|correct|dice|psnr)\w*|f|r|err|m?iou")
_PLACES = re.compile(r"(path|file|dir|folder|root|source)s?")
_FORWARD = frozenset(["walk", "forward", "rolling", "expanding", "time", "ts", "tscv", "temporal", "window", "windows"])
_RESTORES = re.compile(r"load_(state_dict|model|weights|from_checkpoint|checkpoint)\(|(joblib|pickle)\.load\(")
_FITS = re.compile(r"(?i)\b(\w*_)?(fit|train|finetune|backward)(_(?!test|val)\w+)?\(")
_JOINED_SIDES = re.compile(r"train[-_+]?(val(?:id)?)(?![a-z])")
_FLAG_WORDS = re.compile(r"|is|b|if|for|in|mode|flag|phase|split|(data)?(set)?|only|self|args?|opts?|cfg|config|flags")
_TAKES_THE_REST = re.compile(r"[-~:!]|len\(|drop|del|diff|not\b|exclu|remov")
QUOTED = re.compile(r"""(['"])(.*?)\1""")
_NUMBER_OF_A_FOLD = re.compile(r"""(?i)(?<![a-z])fold(?: ?= ?|[ _:#]{0,2}\{|[ :]*["'], ?)([\w.]+)""")
_REMARK = re.compile(r"""[#'"].*""")
_CALLEE = re.compile(r"(?:def |[\w.]*\.)?(\w+)\(")


@lru_cache(maxsize=4096)
def side_of_set(name: str) -> Role | None:
    """The side of a name for a set of rows, such as `val_loader` or `train.csv`. `val_loss` names no set."""
    role = role_of(name)
    rest = [SIDE_WORDS.sub("", word) for word in words(name)] if role else []
    sides = SIDE_WORDS.findall(name.lower())
    return role if len(sides) == 1 and all(map(_SET_WORDS.fullmatch, rest)) else None


def things_of_a_side(name: str) -> str | None:
    """What a name such as `meshes_train` or `test_baskets` holds, where it is a side and a plural, and no result."""
    rest = [word for word in words(name) if not SIDE_WORDS.fullmatch(word)]
    if len(rest) != 1 or len(words(name)) != 2 or not role_of(name) or _RESULT_WORDS.fullmatch(rest[0]):
        return None
    return rest[0] if rest[0].endswith("s") and not is_label(name) else None


def side_of_flag(name: str) -> Role | None:
    """The side that a flag such as `is_train` asks for. `use_val` and `crop_test` switch something else on."""
    rest = (SIDE_WORDS.sub("", word) for word in words(name.rpartition(".")[2]))
    return role_of(name) if all(map(_FLAG_WORDS.fullmatch, rest)) else None


def set_named_in(expression: str) -> str:
    """The one set that an expression such as `Subset(data, val_idx)` is made from, unless it takes the rest."""
    names = {name for name in re.findall(r"\w+", QUOTED.sub("", expression)) if role_of(name)}
    return names.pop() if len(names) == 1 and not _TAKES_THE_REST.search(expression) else ""


def holds_only_data(name: str) -> bool:
    """Whether a name such as `val_loader` or `train_files` can hold nothing but data."""
    return side_of_set(name) is not None and re.search("loader|dataset|[^_]{3}s$", name.lower()) is not None


def may_score_either_side(name: str) -> bool:
    """Whether a set is only said to be for evaluation, which a second loader of the training rows often is."""
    return "eval" in name.lower()


def side_of_result(text: str, offset: int) -> Role | None:
    """The side that the variable which the line at this offset assigns is named after, as `val_loss` is."""
    name = assigned_name(text, offset) or ""
    role = role_of(name.removesuffix("_val"))  # `loss_val` is as often the value of the loss
    return role if role == "train" or any(map(_RESULT_WORDS.fullmatch, words(name))) else None


def side_of_caption(call: str) -> Role | None:
    """The side that the texts in a call such as `print("Test accuracy", score)` speak of."""
    caption = " ".join(match[2] for match in QUOTED.finditer(call))
    if "train" in caption.lower():
        return "train"
    return role_of(caption) if any(map(_RESULT_WORDS.fullmatch, words(caption))) else None


def side_of_step(text: str, start: int, end: int) -> Role | None:
    """The side that a call or a `def` such as `validate(model)` is for, unless it is given training data."""
    callee, names = _CALLEE.match(text, start), re.findall(r"\w+", text[start:end])
    if callee is None or any(role_of(name) == "train" for name in names):
        return None
    given = next(filter(None, map(side_of_set, names[1:])), None)
    return given or (None if may_score_either_side(callee[1]) else role_of(callee[1]))


def is_only_handed_training_sets(text: str, start: int) -> bool:
    """Whether each use of the function that is called here gives it a training set, and none owns up to that.

    A text among the arguments may, and so may the rest of the line, or a caption or comment just above.
    """
    if (callee := _CALLEE.match(text, start)) is None:
        return False
    uses = list(re.finditer(rf"(?<!def )\b{callee[1]}\((?=(.*))", text))
    for use in uses:
        line = text.rfind("\n", 0, use.start()) + 1
        above, before, given = line_at(text, max(line - 1, 0)), text[line : use.start()], use[1]
        names = re.findall(r"\w+", given)
        sets = [name for name in names if side_of_set(name)]
        said = [before, *(name for name in names if name not in sets), *_REMARK.findall(above + given)]
        if set(map(side_of_set, sets)) != {"train"} or "train" in " ".join(said).lower():
            return False
    return bool(uses)


def reads_training_side(code: str) -> bool:
    """Whether a call spells out that it reads training data, as `read("train.csv")` and `MNIST(train=True)` do."""
    texts = [match[2].rpartition("/")[2] for match in QUOTED.finditer(code)]
    is_named = any(role_of(text) == "train" for text in texts) or "train=True" in code.replace(" ", "")
    return is_named and _CALLEE.match(code) is not None


def runs_over_folds(target: str, source: str, loop: str) -> bool:
    """Whether a loop is named after folds, or gets the positions of two sides in each pass, and not forward in time.

    Its body may name them too, as `load(fold=k)` and `print(f"Fold {k}")` do.
    """
    sides = {role_of(name) for name in re.findall(r"\w+", target) if picks_rows(name)} - {None}
    head = f"{target} {source}"
    counts_them = source.startswith("range(") and target in _NUMBER_OF_A_FOLD.findall(loop)
    return (is_fold(head) or len(sides) > 1 or counts_them) and _FORWARD.isdisjoint(words(head))


def joins_two_sides(name: str) -> bool:
    """As `trainval.txt` and `train_val` do."""
    return _JOINED_SIDES.search(name) is not None


def is_part_of_joined_sides(part: str, whole: str) -> bool:
    """As `voc_val.txt` is of `voc_trainval.txt`."""
    return part == _JOINED_SIDES.sub(r"\1", whole) != whole


def makes_a_stand_in(call: str) -> bool:
    """Whether a call such as `RandomDataset(32)` makes up rows, which serve to try code out and not to score it."""
    callee = call.partition("(")[0].rpartition(".")[2]
    return not {"random", "fake", "dummy", "mock", "boring"}.isdisjoint(words(callee))


def draws_noise(call: str) -> bool:
    """Whether a call such as `torch.randn(64, 8)` gives random numbers."""
    callee = call.partition("(")[0].rpartition(".")[2]
    return callee in ("rand", "randn", "randint", "random", "normal", "uniform") or callee == "FakeData"


def is_encoder(model: str) -> bool:
    return not {"encoder", "backbone", "embedder", "extractor"}.isdisjoint(words(model))


def file_of_a_side(argument: str) -> str | None:
    """The name in an argument such as `args.train_file`, if it stands for where one side is kept."""
    name = argument.rpartition(".")[2]
    return name if name.isidentifier() and role_of(name) and any(map(_PLACES.fullmatch, words(name))) else None


def sides_of_a_path(path: str) -> set[Role]:
    """The sides that the folders and the file of a path are named after. A `dev` or `cv` folder may hold anything."""
    sides = (role_of(name) for name in re.findall(r"(?i)(?<![a-z])(?:train|test|val)[a-z]*", path))
    return set(filter(None, sides))


def sides_read_by(call: str) -> set[Role]:
    """The sides of the files that a call is given, as in `Images(root + "/val")` and `read(args.val_dir)`."""
    given = call.partition("(")[2]
    files = filter(None, map(file_of_a_side, re.findall(r"\b\w+\b(?! ?=)", given)))
    return sides_of_a_path(" ".join([*files, *(match[2] for match in QUOTED.finditer(given))]))


def sets_a_seed(function: str) -> bool:
    return "seed" in function.lower()


def restores_a_model(script: str) -> bool:
    return _RESTORES.search(script) is not None


def calls_a_fit(code: str) -> bool:
    return _FITS.search(code) is not None


def only_evaluates(script: str) -> bool:
    """Whether a script reads a trained model from a file, and calls nothing that is named after training."""
    return restores_a_model(script) and not calls_a_fit(script)
