"""Noting what each validation and test set is made of, since one set may serve as both."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import Piece, cuts_of
from splitlint.domain.sides import Derived
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses import doubles as guess
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import side_of_set


def note_origin(run: Run, name: str, data: Data, site: Site) -> None:
    """Note a set that gets the name of a held-out side from the expression at `site`, if that shows its origin."""
    role = side_of_set(name)
    if role not in ("validation", "test"):
        return
    origin, reads = guess.made_of(site.text, site.document.text)
    if role == "validation" and all(_is_loaded_as_test(piece, site) for piece in data.rows):
        origin = "test"
    elif role == "test" and guess.repeats_a_held_out_set(site.text, site.document.text):
        origin = "validation"
    if origin in ("validation", "test"):
        is_split_off = any(cut.declared or cut.kind not in ("part", "opaque", "filter") for cut in cuts_of(data.rows))
        run.trace.sides.derived.append(Derived(run.moment(site), name, role, origin, reads, data.rows, is_split_off))


def _is_loaded_as_test(piece: Piece, made_at: Site) -> bool:
    site = piece.source.site
    if piece.sides or role_of(piece.source.name) != "test" or piece.source.kind == "parameter":
        return False
    is_set_so = any(guess.reads_a_validation_setting(each.text) for each in (site, made_at))
    return is_set_so or guess.made_of(site.text, site.document.text)[0] == "test"
