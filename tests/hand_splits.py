"""Random scripts that split rows by hand, and an oracle that runs them to see whether a scored row was trained on.

`hand_splits()` draws a script: index splits or hand-made folds, right or wrong, with one of them under a flag that the
linter cannot know. `overlaps(code)` runs it for both values of the flag.
"""

import contextlib
import io
import os
from unittest import mock

import numpy as np
from hypothesis import strategies as st
from sklearn.linear_model import SGDRegressor

ROWS = 100

HEAD = """\
import os

import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.model_selection import train_test_split

X, y = np.load("inputs.npy"), np.load("labels.npy")
n = len(X)
"""

# Each gives `kept` and `held`: a preparation, the right way to keep rows, and a wrong one.
INDEX_SPLITS = [
    ("cut = int(0.8 * n)\nheld = slice(cut, n)", "slice(0, n - n // 5)", "slice(0, int(n * 0.9))"),
    ("held = slice(-20, None)", "slice(None, n - 20)", "slice(None, -10)"),
    ("held = np.arange(70, n)", "np.arange(70)", "np.arange(80)"),
    ("held = list(range(40, 60))", "list(range(40)) + list(range(60, n))", "list(range(50)) + list(range(60, n))"),
    ("order = np.random.permutation(n)\nheld = order[75:]", "order[:75]", "np.random.permutation(n)[:75]"),
    ("order = list(range(n))\nnp.random.shuffle(order)\nheld = order[: n // 4]", "order[n // 4 :]", "order[: n // 2]"),
    ("held = np.random.choice(n, 20, replace=False)", "np.setdiff1d(np.arange(n), held)", "np.arange(n)"),
    ("held = np.random.permutation(n)[:20]", "[at for at in range(n) if at not in held]", "list(range(n))"),
    ("held = np.random.permutation(n)[:20]", "list(set(range(n)) - set(held))", "list(set(range(n)))"),
    ("held = [at for at in range(n) if at % 5 == 0]", "[at for at in range(n) if at % 5]", "list(range(n))"),
    ("held = np.random.rand(n) < 0.3", "~held", "np.random.rand(n) < 0.7"),
    ("rest, held = train_test_split(np.arange(n))", "rest", "train_test_split(np.arange(n))[0]"),
]

# The same for one of five folds.
FOLDS = [
    (
        "size = n // 5\nheld = np.arange(fold * size, (fold + 1) * size)",
        "np.concatenate([np.arange(size * fold), np.arange(size + fold * size, n)])",
        "np.concatenate([np.arange(size * fold), np.arange(size * fold, n)])",
    ),
    (
        "start, stop = fold * n // 5, (fold + 1) * n // 5\nheld = np.arange(n)[start:stop]",
        "np.delete(np.arange(n), held)",
        "np.arange(n)",
    ),
    ("held = [at for at in range(n) if at % 5 == fold]", "[at for at in range(n) if at % 5 != fold]", "list(range(n))"),
    ("groups = np.load('groups.npy')\nheld = groups == fold", "groups != fold", "np.arange(n)"),
]

SCORE = """\
X_train, y_train, X_test, y_test = X[kept], y[kept], X[held], y[held]
model.partial_fit(X_train, y_train)
print(model.score(X_test, y_test))"""
NEW_MODEL = "model = SGDRegressor()"


def indented(code):
    return "\n".join("    " + line for line in code.splitlines())


@st.composite
def choices(draw, right, wrong):
    """Code that keeps rows in one way, or in a way that a flag picks."""
    first, second = (draw(st.sampled_from([right, right, wrong])) for _ in range(2))
    return draw(
        st.sampled_from(
            [
                f"kept = {first}",
                f"if os.environ.get('FLAG'):\n    kept = {first}\nelse:\n    kept = {second}",
                f"kept = {first}\nif not os.environ.get('FLAG'):\n    kept = {second}",
                f"kept = {first} if os.environ.get('FLAG') else {second}",
            ]
        )
    )


@st.composite
def hand_splits(draw):
    is_loop = draw(st.booleans())
    prepare, right, wrong = draw(st.sampled_from(FOLDS if is_loop else INDEX_SPLITS))
    split = f"{prepare}\n{draw(choices(right, wrong))}"
    if not is_loop:
        return "\n".join([HEAD, split, NEW_MODEL, SCORE]) + "\n"
    before, inside = draw(st.sampled_from([("", NEW_MODEL), ("", NEW_MODEL), (NEW_MODEL, "")]))
    return "\n".join([HEAD, before, "for fold in range(5):", indented(f"{split}\n{inside}\n{SCORE}")]) + "\n"


def overlaps(code):
    """Whether, for some value of the flag, a model is scored on a row that it has been trained on."""
    return any(_overlaps(code, flag) for flag in ("", "1"))


def _overlaps(code, flag):
    numbers = np.arange(ROWS)
    files = {"inputs.npy": numbers.reshape(-1, 1), "labels.npy": numbers, "groups.npy": numbers % 5}
    shared = []

    def learn(model, inputs, labels):
        model.seen = {*getattr(model, "seen", ()), *labels}

    with (
        mock.patch.dict(os.environ, FLAG=flag),
        mock.patch.object(np, "load", files.get),
        mock.patch.object(SGDRegressor, "partial_fit", learn),
        mock.patch.object(SGDRegressor, "score", lambda model, inputs, labels: shared.extend(model.seen & {*labels})),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        np.random.seed(0)
        exec(code, {})
    return bool(shared)
