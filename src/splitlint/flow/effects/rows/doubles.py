"""Noting the validation sets that are made of the test set, and the reverse."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import Piece, cuts_of
from splitlint.domain.sides import Double
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses.doubles import is_made_of, reads_a_validation_setting
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import side_of_set


def note_double(run: Run, name: str, data: Data, site: Site) -> None:
    """Note a set that gets the name of one held-out side from the expression at `site`, which gives the other."""
    role = side_of_set(name)
    if role == "validation" and _is_the_test_set(data, site):
        run.trace.sides.doubles.append(Double(run.moment(site), name, "test", data.rows))
    elif role == "test" and is_made_of("validation", site.text, site.document.text):
        run.trace.sides.doubles.append(Double(run.moment(site), name, "validation", data.rows))


def _is_the_test_set(data: Data, site: Site) -> bool:
    """A side that the code splits off itself is for what it is used for, whatever it was called at first."""
    if any(cut.declared or cut.kind not in ("part", "opaque", "filter") for cut in cuts_of(data.rows)):
        return False
    return is_made_of("test", site.text, site.document.text) or all(map(_is_loaded_as_test, data.rows))


def _is_loaded_as_test(piece: Piece) -> bool:
    site = piece.source.site
    if piece.sides or role_of(piece.source.name) != "test" or piece.source.kind == "parameter":
        return False
    is_set_to_test = reads_a_validation_setting(site.text) and not any(word in site.text for word in ("test", "False"))
    return is_set_to_test or is_made_of("test", site.text, site.document.text)
