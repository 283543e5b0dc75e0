from splitlint.flow.effects.call import EFFECTS
from splitlint.flow.interpreter.machine import EXPRESSIONS, STATEMENTS
from splitlint.flow.project import analyse  # noqa: F401 (it imports every handler and effect)
from splitlint.library.roles import ROLES
from splitlint.syntax import nodes


def test_every_node_has_a_handler():
    assert set(nodes.Expr.__subclasses__()) == set(EXPRESSIONS)
    assert set(nodes.Stmt.__subclasses__()) == set(STATEMENTS)


def test_every_role_has_an_effect():
    assert set(ROLES) == set(EFFECTS)
