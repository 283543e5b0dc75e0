"""`isinstance` decides a branch only where the type is known."""

import pytest

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.objects import External, Instance
from splitlint.domain.rows import Source, whole
from splitlint.domain.values import NONE, Const, Entries, Iteration, Unknown
from splitlint.flow.interpreter.definitions import Builtin, Class
from splitlint.flow.interpreter.type_tests import is_instance

INT, STR, OUTSIDE = Builtin("int"), Builtin("str"), External("numpy.integer")
BASE = Class("Base", "Base", [], {})
CHILD = Class("Child", "Child", [BASE], {})
COUNTER = Iteration(object(), 0, symbolic=True).variable
TABLE = Data(RowState(whole(Source("rows.csv", "table", None))), Table.unknown())


@pytest.mark.parametrize(
    ("value", "classes", "answer"),
    [
        (Const(0), [INT, OUTSIDE], True),
        (Const(0), [STR, BASE], False),
        (Const(0), [STR, OUTSIDE], None),
        (NONE, [OUTSIDE], False),
        (Unknown(key=COUNTER), [INT], True),
        (Unknown(key=COUNTER), [Builtin("slice")], False),
        (Unknown(), [INT], None),
        (TABLE, [INT, STR], False),
        (TABLE, [INT, OUTSIDE], None),
        (Entries({}), [Builtin("dict")], True),
        (Instance(CHILD, {}), [BASE], True),
        (Instance(BASE, {}), [CHILD], False),
        (Instance(BASE, {}), [OUTSIDE], None),
    ],
)
def test_what_is_known_of_a_type(value, classes, answer):
    assert is_instance(value, classes) is answer
