"""The rows of a user's class that extends a library's dataset or loader."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import External, Instance
from splitlint.flow.effects.applying import apply_entry
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.effects.rows.identities import made_alike
from splitlint.flow.join import settled
from splitlint.flow.run import Run

_HOLD_ROWS = ("bundles", "subsets", "stacks", "loads")


def inherited_rows(run: Run, instance: Instance, bases: list[External], arguments: Arguments) -> Data | None:
    """What the `__init__` of a base such as `DataLoader` or `ImageFolder` makes of these arguments.

    A subclass of a dataset often keeps only some of the rows, so those are the part that its own arguments pick.
    """
    site = arguments.site
    for base in bases:
        entry = run.library.lookup(base.name)
        if entry is not None and entry.role in _HOLD_ROWS:
            plain = arguments.with_values([settled(run, value, site) for value in arguments.values()])
            data = as_data(run, apply_entry(run, base.name, entry, plain), site)
            if data is None or data.state.batched:
                return data
            return part_of(run, data, (instance.cls, made_alike(instance.made_with)), site)
    return None
