"""Noting what each validation and test set is made of, since one set may serve as both."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import Piece, Rows, cuts_of, sources
from splitlint.domain.sides import Derived
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses import doubles as guess
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import may_score_either_side, side_of_set


def note_origin(run: Run, name: str, data: Data, site: Site) -> None:
    """Note a set that gets the name of a held-out side from the expression at `site`, if that shows its origin."""
    role = role_of(name)
    if role not in ("validation", "test"):
        return
    origin, reads = guess.made_of(site.text, site.document.text)
    if role == "validation" and all(_is_loaded_as_test(piece, site) for piece in data.rows):
        origin = "test"
    elif role == "test" and (
        guess.repeats_a_held_out_set(site.text, site.document.text) or _is_the_validation_set(run, data.rows)
    ):
        origin = "validation"
    if origin in ("validation", "test"):
        is_split_off = any(cut.declared or cut.kind not in ("part", "opaque", "filter") for cut in cuts_of(data.rows))
        run.trace.sides.derived.append(Derived(run.moment(site), name, role, origin, reads, data.rows, is_split_off))


def _is_the_validation_set(run: Run, rows: Rows) -> bool:
    """Whether the very same rows already go by the name of a validation set, with no step out of sight."""
    sides = {side_of_set(name) for name in run.trace.aliases.get(rows, ()) if not may_score_either_side(name)}
    if "validation" not in sides or "train" in sides or any(cut.kind in ("opaque", "filter") for cut in cuts_of(rows)):
        return False
    if any(role == "test" and piece.source not in sources(rows) for piece, role in run.trace.roles.items()):
        return False  # the real test set is another, as in a competition
    servers = {each and each.serving for each in run.trace.sides.datasets.get(rows, {}).values()}
    is_cut = any(cut.declared or cut.kind in ("position", "equal") for cut in cuts_of(rows))
    is_read = all(source.kind != "parameter" and role_of(source.name) for source in sources(rows))
    return (is_cut or is_read) and len(servers) < 2 and None not in servers


def _is_loaded_as_test(piece: Piece, made_at: Site) -> bool:
    site = piece.source.site
    is_kept_so = role_of(piece.source.name) == "test" or guess.lies_in_a_test_folder(piece.source.path)
    if piece.sides or not is_kept_so or piece.source.kind == "parameter":
        return False
    is_set_so = any(guess.reads_a_validation_setting(each.text) for each in (site, made_at, *piece.source.calls[-1:]))
    return is_set_so or guess.made_of(site.text, site.document.text)[0] == "test"
