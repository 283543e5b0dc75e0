import pytest
from reader.lowered import body, misplaced, outline, problems, script, statements

from splitlint.syntax import memo
from splitlint.syntax.parse import parse

EVERYTHING = r'''
"""A docstring with x = y in it."""
import os.path as p, sys  # import x
from .. import (a as b,  # b
                c)
from .m.n import *
x = y = (  # x y )
    (a).b
)[1:2, ::3, (i), ...]
é, *rest = 0x1F, 1_000, 1e-3, .5, 2.j, "é#", 'a' "b", b'\x00', r"\d", None, True
t = (), (1,), [*a, (b)], {1, 2}, {"k": v, **more, 1: 2}
u: list[int] = [i for i in range(3) if i if not i for j in i]; v: int
w = {k: v async for k, v in z}, {k for k in z}, sum(k for k in z), (k for k in z)
x += -a ** (b // c) @ ~d if a and (b or c) else lambda q, /, r=1, *s, t=(2), **u: q
ok = a < b <= c is not d, a not in b, (n := f(*a, k=1, **kw)), x[*a]
s = f"{a!r:>{width}} {{b}} {d['k'] + 1 = }" "tail" f"""
{f"{d["k"]}"}""", t"{a}"
del a, b[0]; assert a, ";"; global g; pass; raise E from None
total = a + \
    b
@decorate(1)
@other
async def f[T: (int, str) = int](a: T = 1, *, b: "str" = (2)) -> dict[str, int]:
    async with a as b, (c) as (d, e):
        yield await (b).c()
    async for i in a: continue
    else: x = yield from b
    return a,
class A[T](B, *more, metaclass=M): x = 1
class B(): pass
with (open(a) as f, g):
	while a[1:]: break
try: a
except (E, F) as error: b
except E, F:
    c
else: d
finally: e
try: a
except* E: b
if a: b
elif (c): d
else:
    type T = int
    e
'''


def test_offsets_agree_with_libcst():
    module, found = parse(script(EVERYTHING))
    assert (found, len(module.body)) == ([], 24)
    assert misplaced(module) == []


def test_a_known_shape_lowers_as_a_new_one_does(monkeypatch):
    monkeypatch.setattr(memo, "_recent", {})
    monkeypatch.setattr(memo, "_older", {})
    assert outline(body(script(EVERYTHING))) == outline(body(script(EVERYTHING)))


def test_lines_of_one_shape_keep_their_own_names_numbers_and_strings():
    source = script('a = b.c("d", e=1)\nlong = df2.drop( "label",axis = 2.5 )\nimport a\nimport b\nglobal c\nglobal d')
    assert outline(body(source)) == [
        ("Assign", ["a"], ("Call", ("Attribute", "b", "c"), [("Constant", "d")], [("e", ("Constant", 1))])),
        (
            "Assign",
            ["long"],
            ("Call", ("Attribute", "df2", "drop"), [("Constant", "label")], [("axis", ("Constant", 2.5))]),
        ),
        ("Import", [("a", None)]),
        ("Import", [("b", None)]),
        ("Scope", "global", ["c"]),
        ("Scope", "global", ["d"]),
    ]
    assert misplaced(parse(source)[0]) == []


@pytest.mark.parametrize(
    ("valid", "broken"),
    [
        ("a = b", "None = b"),
        ("a = 10", "a = 010"),
        ("a = 1.e5", "a = 1.x"),
        ("a <= b", "a < = b"),
        ("a = r''", "a = q''"),
        ("a = b", "a =\N{NO-BREAK SPACE}b"),
        ("type A = b", "kind A = b"),
        ("a = b", "  a = b"),
    ],
)
def test_a_known_shape_hides_no_syntax_error(valid, broken):
    assert problems(script(valid)) == []
    assert [(code, line) for code, _, line, _, _ in problems(script(f"{valid}\n{broken}"))] == [("SPL002", 2)]


@pytest.mark.parametrize(
    ("literal", "value"),
    [
        ("0o17", 15),
        ("1_0.5e1", 105.0),
        ("2j", 2j),
        ("9" * 5000, float("inf")),
        (r'"a\tb\x41\101\u00e9\N{BULLET}\q"', "a\tbAAé•\\q"),
        ("'a' \\\n 'b'", "ab"),
        ("''\"a\"", "a"),
        ('"""a\n"b" #\\\nc"""', 'a\n"b" #c'),
        (r"r'\n'", "\\n"),
        (r"b'\xff'", b"\xff"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_literals(literal, value):
    assert body(script(f"x = {literal}"))[0].value.value == value


def test_formatted_strings_keep_their_text_and_fields():
    (statement,) = body(script(r"""f"a\\{{{b:{c}}" '/d'"""))
    assert outline(statement.value) == ("FString", [("Constant", "a\\{"), "b", ("Constant", "/d")])


def test_only_a_function_with_its_own_yield_is_a_generator():
    (outer,) = body(script("def outer():\n    def inner():\n        yield\n    return inner"))
    assert (outer.is_generator, outer.body[0].is_generator) == (False, True)


def test_match_is_a_chain_of_ifs():
    source = script(
        "match kind:\n case 'a' | K.B: x\n case [1, {'k': _}] if ok: y\n case None:\n  z\n case _: w\nmatch = 1\n"
    )
    first = (
        "BoolOp",
        "or",
        ("Compare", "==", "kind", ("Constant", "a")),
        ("Compare", "==", "kind", ("Attribute", "K", "B")),
    )
    second = ("BoolOp", "and", ("Opaque", "pattern"), "ok")
    last = ("If", ("Compare", "==", "kind", ("Constant", None)), [("ExprStmt", "z")], [("ExprStmt", "w")])
    assert outline(body(source)) == [
        ("If", first, [("ExprStmt", "x")], [("If", second, [("ExprStmt", "y")], [last])]),
        ("Assign", ["match"], ("Constant", 1)),
    ]


def test_the_subject_of_a_match_is_evaluated_once():
    assign, chain = body(script("match f():\n case 1: a\n case 2: b"))
    assert outline(assign.value) == ("Call", "f", [], [])
    assert chain.test.left.id == chain.orelse[0].test.left.id == assign.targets[0].id


def test_tabs_mixed_with_spaces_and_form_feeds():
    first, second = body(script("if a:\n\tb\n        c\n\x0c\n\x0cd\n"))
    assert outline([*first.body, second]) == [("ExprStmt", "b"), ("ExprStmt", "c"), ("ExprStmt", "d")]


def test_a_statement_may_start_with_a_backslash():
    assert statements(script("\\\na = 1")) == ["a = 1"]


def test_a_long_file_is_not_cut_inside_a_statement():
    pieces = ["@d\n@e\ndef f(): pass", "if a: b\nelif c: d\nelse: e", "try:\n a\nexcept E:\n b\nfinally:\n c", "x = 1"]
    source = script("\n".join(pieces * 150))
    assert statements(source) == [piece.removeprefix("@d\n@e\n") for piece in pieces] * 150


def test_an_assert_evaluates_its_test_but_not_its_message():
    assert outline(body(script("assert f(a), g(b); c"))) == [("ExprStmt", ("Call", "f", ["a"], [])), ("ExprStmt", "c")]
