"""Files that code writes a line at a time, such as the `train.txt` that lists the training images."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, only
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.appending import as_listed, as_stored
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.interpreter.extensions import FILE_METHODS, Native, argument, emulates, state_of
from splitlint.flow.interpreter.iteration import is_file
from splitlint.flow.interpreter.machine import Interpreter


class WrittenRows(dict[Value, Items]):
    """The rows that each open file has been given."""


def _write_rows(it: Interpreter, file: Value, text: Value, site: Site) -> None:
    """A row that takes several calls to write is still one row. Which field goes where is not followed."""
    run, written = it.run, state_of(it, WrittenRows).setdefault(file, Items([], exact=False))
    if run.iterations and isinstance(file, Const):
        written.serial = 0  # a file of a fixed name outlives every loop
        text, _ = as_listed(run, written, text, site)
    data = as_data(run, as_stored(run, written, text, site), site)
    if data is None or (data.tentative and data.state.granularity == "table" and not data.is_list):
        return
    fields = Table.unknown(only(data.taints, Influence)).uncertain()
    run.state.edit(written).items.append(gathered(data).with_table(fields))
    _save(it, file, as_data(run, written, site) or NONE, site)


def _save(it: Interpreter, file: Value, content: Value, site: Site) -> None:
    dispatch.call_external(it.run, "json.dump", Arguments(site, [content, file]))


def _write(it: Interpreter, arguments: Arguments) -> Value:
    """Outside a loop, a tuple or a dict is what `pickle.dumps` or `json.dumps` was given."""
    file, text = arguments.args[0], argument(arguments, 1) or NONE
    is_dumped = isinstance(text, Entries) or (isinstance(text, Items) and text.kind == "tuple")
    (_save if is_dumped and not it.run.iterations else _write_rows)(it, file, text, arguments.site)
    return Unknown()


FILE_METHODS.update(dict.fromkeys(("write", "writelines", "write_text", "write_bytes"), _write))


class CsvWriter(Native):
    __slots__ = ("file",)

    def __init__(self, file: Value) -> None:
        self.file = file

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name in ("writerow", "writerows") and arguments.args:
            _write_rows(it, self.file, arguments.args[0], arguments.site)
        return Unknown()


@emulates("csv.{writer, DictWriter}")
def _csv_writer(it: Interpreter, arguments: Arguments) -> Value:
    file = argument(arguments, 0, "f") or NONE
    return CsvWriter(file) if is_file(file) else Unknown()
