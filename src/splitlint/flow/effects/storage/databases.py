"""The little that is read of an SQL query: that it gives one whole table, and that it sorts by time."""

from __future__ import annotations

import re

from splitlint.domain.data import TimeOrder
from splitlint.domain.values import Value
from splitlint.flow.effects.call import Call
from splitlint.flow.effects.columns.storing import is_clock
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import pattern_of

_WHOLE_TABLE = re.compile(r"(?is)\s*select\s+\*\s+from\s+(?:\w+\.)?(\w+)(?:\s+order\s+by\s[\w\s,.]*)?[\s;]*")
_LAST_ORDER = re.compile(r"(?is)order\s+by\s+([\w\s,.]+)[^()]*$")


def table_read(query: Value) -> Location | None:
    """Where `to_sql` keeps the table, if the query gives all of it."""
    text = pattern_of(query)
    found = None if re.search(r"(?i)\blimit\b", text) else _WHOLE_TABLE.fullmatch(text)
    return Location(f"{found[1]}.table", ()) if found else None


def order_of(call: Call, query: Value) -> TimeOrder | None:
    """The order of a query that ends in `ORDER BY day`. The newest rows first, with a limit, may be only a sample."""
    found = _LAST_ORDER.search(pattern_of(query))
    for at, words in enumerate(term.lower().split() for term in (found[1].split(",") if found else ())):
        if words and "desc" not in words and is_clock(call.run, name := words[0].rpartition(".")[2]):
            return TimeOrder(call.site, name, ascending=at == 0)
    return None
