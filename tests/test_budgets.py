"""Programs that could make the analysis run for ever, or deep, end within its budgets."""

import pytest

from splitlint.check import check
from splitlint.flow.interpreter import machine

LEAK = "X = StandardScaler().fit_transform(X)\na, b = train_test_split(X)\n"


def codes(folder, **files):
    (folder / "pyproject.toml").write_text("")
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    return sorted(finding.code for finding in check([str(folder)], cache=False).findings)


def doubling(levels, body):
    functions = [f"def f{n}(x):\n    return f{n + 1}(f{n + 1}(x))\n" for n in range(levels)]
    return "".join(functions) + f"def f{levels}(x):\n    return {body}\n"


def test_a_leak_is_followed_through_recursion(tmp_path):
    text = "def again(x, n):\n    return again(x, n - 1) if n else StandardScaler().fit_transform(x)\n"
    assert codes(tmp_path, train=text + "a, b = train_test_split(again(X, depth))\n") == ["SPL101"]


def test_mutual_recursion_ends(tmp_path):
    text = "def even(x):\n    return odd(odd(x))\ndef odd(x):\n    return even(even(x))\neven(X)\n"
    assert codes(tmp_path, train=text + LEAK) == ["SPL101"]


def test_modules_that_import_each_other(tmp_path):
    first = "from second import *\nimport second\ndef scale(x):\n    return second.tool().fit_transform(x)\n"
    second = "from first import *\nfrom sklearn.preprocessing import StandardScaler as tool\n"
    train = "from second import scale\na, b = train_test_split(scale(X))\n"
    assert codes(tmp_path, first=first, second=second, train=train) == ["SPL101"]


def test_thirty_nested_branches(tmp_path):
    arms = "".join(f"{' ' * n}if flag{n}:\n{' ' * (n + 1)}X = X + {n}\n" for n in range(30))
    inner = "".join(" " * 30 + line for line in LEAK.splitlines(keepends=True))
    assert codes(tmp_path, train=arms + inner) == ["SPL101"]


def test_thirty_nested_loops_that_train(tmp_path):
    loops = "".join(f"{' ' * n}for i{n} in {('[1, 2, 3]', 'range(n)')[n % 2]}:\n" for n in range(30))
    assert codes(tmp_path, train=LEAK + loops + " " * 30 + "SVC().fit(a, y)\n") == ["SPL101"]


def test_a_doubling_call_tree_without_data_is_no_trouble(tmp_path):
    assert codes(tmp_path, train=doubling(40, "x + 1") + "f0(1)\n" + LEAK) == ["SPL101"]


def test_the_code_after_a_doubling_call_tree_over_data_is_checked(tmp_path):
    assert codes(tmp_path, train=doubling(40, "x + 1") + "f0(pd.read_csv('a.csv'))\n" + LEAK) == ["SPL101"]


def test_a_function_that_was_called_often_without_data_is_still_followed_with_it(tmp_path):
    padding = "".join(f"    step = {number}\n" for number in range(40))
    function = f"def prepare(X, scale):\n{padding}    return StandardScaler().fit_transform(X) if scale else [X]\n"
    calls = "prepare([], False)\n" * 200 + "a, b = train_test_split(prepare(pd.read_csv('a.csv'), True))\n"
    assert codes(tmp_path, train=function + calls) == ["SPL101"]


def test_the_last_pass_of_a_costly_loop_is_followed(tmp_path):
    padding = "".join(f"    step = {number}\n" for number in range(40))
    loop = f"for i in [1, 2, 3, 4, 5, 6, 7, 8, 9]:\n{padding}    if i == 9:\n        {LEAK.splitlines()[0]}\n"
    assert codes(tmp_path, train=loop + LEAK.splitlines()[1]) == ["SPL101"]


def over_many_names(names, guard):
    padding = "".join(f"    step = {number}\n" for number in range(500))
    return f"for name in {names}:\n{padding}    if name == {guard!r}:\n        {LEAK.splitlines()[0]}\n"


def test_a_costly_loop_over_names_spares_passes_that_are_alike(tmp_path):
    def gaps(names):
        (tmp_path / "train.py").write_text(over_many_names(list(names), "z") + LEAK)
        return len(check([str(tmp_path)], cache=False).map.other_gaps)

    assert gaps("abcdefghi") == gaps("abcd") + 1


@pytest.mark.parametrize("name", ["test", "target"])
def test_a_costly_loop_over_names_keeps_the_pass_for_a_side_or_the_label(tmp_path, name):
    loop = over_many_names([*"abcdefg", name, "h"], name)
    assert codes(tmp_path, train=loop + LEAK.splitlines()[1]) == ["SPL101"]


def test_a_run_past_its_steps_says_that_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "BASE_STEPS", 0)
    assert codes(tmp_path, train=LEAK + doubling(40, "x + 1") + "f0(a)\n") == ["SPL004", "SPL101"]


def test_a_chain_of_calls_past_the_limit_says_so(tmp_path):
    chain = "".join(f"def f{n}(x):\n    return f{n + 1}(x)\n" for n in range(250))
    assert codes(tmp_path, train=LEAK + chain + "f0(a)\n") == ["SPL004", "SPL101"]


@pytest.mark.parametrize(
    "line",
    [
        "X.iloc[:, 1e999]",
        "n = 10 ** 10 ** 10",
        "text = 'ab' * 10000000000",
        "items = [1]\nitems.append(items)\nnp.array(items)",
        "table = {}\ntable['self'] = table\npd.DataFrame(table)",
        "text = 'ab'\n" + "text = text + text\n" * 60,
        "items = [1]\n" + "items = items + items\n" * 60,
        "items = [1]\n" + "items = [items, items]\n" * 60 + "np.mean(items)",
        "items = [1]\n" + "items = [*items, *items]\n" * 60,
        "class A:\n    pass\n" + "class A(A, A):\n    pass\n" * 60 + "A().f()",
    ],
    ids=range(10),
)
def test_values_that_grow_without_bound(tmp_path, line):
    assert codes(tmp_path, train=f"{LEAK}{line}\n") == ["SPL101"]


def test_a_function_that_only_python_can_parse_says_that_it_was_not_checked(tmp_path):
    function = "def odd(x):\n" + "    x = x + 1\n" * 9 + "    (x): int = 1\n"
    assert codes(tmp_path, train=LEAK + function + "odd(a)\n") == ["SPL004", "SPL101"]


def test_calls_from_a_function_that_nothing_calls_are_followed_as_deep_as_any(tmp_path):
    chain = "".join(f"def f{n}(x):\n    return f{n + 1}(x)\n" for n in range(30))
    last = "def f30(x):\n    return StandardScaler().fit_transform(x)\n"
    assert codes(tmp_path, train=chain + last + "def job(X):\n    a, b = train_test_split(f0(X))\n") == ["SPL101"]
