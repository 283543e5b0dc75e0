"""Where the analysis lost sight of rows on their way to a model or a figure."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.events import Split, Training
from splitlint.domain.gaps import Gap
from splitlint.domain.rows import MAX_PIECES, Piece, Rows, Source, cuts_of, sources
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.guesses import names as guess
from splitlint.maps import BlindKind
from splitlint.rules.mapping.gap_words import advice_for, reason_for
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import Evaluation, evaluations
from splitlint.rules.queries.shared import code, once

_AT_A_MODEL = ("figure", "training")  # gaps that are blind spots whatever rows they touch
_TOO_MANY_PIECES = f"more than {MAX_PIECES} parts of these rows are put together"


class Spot(NamedTuple):
    """A `maps.BlindSpot` before its lines are worked out."""

    site: Site
    kind: BlindKind
    reason: str
    help: str
    reaches: Site
    provisional: bool = False


def blind_spots(trace: Trace) -> list[Spot]:
    """One for each place, with the most telling reason."""
    found: dict[Site, Spot] = {}
    for spot in (*_on_the_way(trace), *_cut_short(trace), *_untraced(trace), *_unscored(trace), *_dead_ends(trace)):
        known = found.get(spot.site)
        if spot.site.end > spot.site.start and (known is None or known.provisional > spot.provisional):
            found[spot.site] = spot
    return list(found.values())


def is_symbolic(rows: Rows) -> bool:
    """Whether the rows come from a parameter of a function that was run without a caller."""
    return any(piece.source.kind == "parameter" for piece in rows)


def is_in_sight(trace: Trace, evaluation: Evaluation) -> bool:
    """Whether the rows of an evaluation were followed all the way from their sources."""
    rows = evaluation.scored_rows | evaluation.trained_rows
    return not gaps_behind(trace, rows) and not is_symbolic(rows)


@once
def _gaps_by_piece(trace: Trace) -> dict[Piece, list[Gap]]:
    found: dict[Piece, list[Gap]] = {}
    for gap in trace.gaps:
        for piece in gap.rows if gap.reason not in _AT_A_MODEL else ():
            found.setdefault(piece, []).append(gap)
    return found


def gaps_behind(trace: Trace, rows: Rows) -> list[Gap]:
    """The gaps that these rows, or rows that they were taken from, came out of."""
    by_piece = _gaps_by_piece(trace)
    earlier = (Piece(source, sides[:count]) for source, sides in rows for count in range(len(sides) + 1))
    found = {gap for piece in earlier for gap in by_piece.get(piece, ())} if by_piece else set()
    found |= {Gap("limit", cut.site, _TOO_MANY_PIECES) for cut in cuts_of(rows) if cut.past_limit}
    return sorted(found, key=lambda gap: (gap.site.place, gap.reason, gap.subject))


def _uses(trace: Trace) -> dict[Rows, Site]:
    """The rows that are trained on or scored, each with the first place where that happens."""
    scored = [(each.scored_rows, each.prediction.at.site) for each in evaluations(trace).values() if each.score]
    trained = [(training.inputs.rows, training.at.site) for training in trace.trainings]
    return dict(reversed([*trained, *scored]))


def _on_the_way(trace: Trace) -> Iterator[Spot]:
    for rows, used_at in reversed(_uses(trace).items()):
        for gap in gaps_behind(trace, rows):
            yield Spot(gap.site, gap.reason, reason_for(gap), advice_for(gap), used_at, is_symbolic(rows))
        for source in sorted(sources(rows), key=lambda source: source.number):
            if source.kind == "parameter":
                reason = (
                    f"no call of this function was followed, so what happens to `{source.name}` before is not known"
                )
                advice = "check the script that calls it too, and look at that script's blind spots"
                yield Spot(source.site, "origin", reason, advice, used_at, provisional=True)


def _cut_short(trace: Trace) -> Iterator[Spot]:
    for site, cause in trace.incomplete:
        yield Spot(site, "limit", f"the analysis stopped here: {cause}", "simplify these calls", site)
    for gap in trace.gaps:
        if gap.reason == "settings-file":
            yield Spot(gap.site, gap.reason, reason_for(gap), advice_for(gap), gap.site)


def _untraced(trace: Trace) -> Iterator[Spot]:
    """Metrics and training steps with no model behind them, and figures of a model that was not seen to train."""
    for gap in trace.gaps:
        if gap.reason in _AT_A_MODEL and gap.site not in _followed_sites(trace):
            yield Spot(gap.site, gap.reason, reason_for(gap), advice_for(gap), gap.site, provisional=True)
    trained = {each.prediction.at.site for each in evaluations(trace).values() if each.training}
    for evaluation in evaluations(trace).values():
        site, model = evaluation.prediction.at.site, code(evaluation.prediction.subject)
        if evaluation.score and site not in trained:
            reason = f"{model} is scored here, but its training was not seen"
            advice = "make sure that the code which trains it never sees these rows"
            yield Spot(site, "model", reason, advice, site, provisional=True)


@once
def _followed_sites(trace: Trace) -> set[Site]:
    """Where one call was followed, another that was not is most often a warm-up or an empty first pass."""
    return {score.at.site for score in trace.scores} | trace.gradient_steps


def _unscored(trace: Trace) -> Iterator[Spot]:
    held = [each for each in evaluations(trace).values() if each.score]
    scored = {training.at.site for each in held for training in each.prediction.trainings}
    measured = {source for each in held for source in sources(each.trained_rows)}
    for training in trace.trainings:
        if training.at.site not in scored and not _is_refit_or_aid(training, measured):
            reason = f"{code(training.subject)} is trained here, but no evaluation of it was found"
            advice = 'if a function of yours or of a library scores it, describe that function with the role "scores"'
            yield Spot(training.at.site, "model", reason, advice, training.at.site, provisional=True)


def _is_refit_or_aid(training: Training, measured: set[Source]) -> bool:
    """Beside a figure on the same data, a model with none is the final refit, or gives importances or a plot."""
    return not sources(training.inputs.rows).isdisjoint(measured)


def _dead_ends(trace: Trace) -> Iterator[Spot]:
    """Sides that are held out, and that neither a model nor a file gets."""
    saved = [output.rows for output in trace.outputs if output.destination == "saved"]
    predicted = [prediction.rows for prediction in trace.predictions]
    reached = {cut for rows in (*_uses(trace), *predicted, *saved) for cut in cuts_of(rows)}
    splits = held_out.splits_in_use(trace)
    used = {split.at.site for split in splits if split.cut in reached or _is_kept_in_a_column(trace, split)}
    for split in splits:
        if split.at.site not in used:
            yield _dead_end(trace, split.at.site, [gap for gap in trace.gaps if split.cut in cuts_of(gap.rows)])
    for gap in trace.gaps if not trace.trainings else ():
        if gap.reason == "call" and trace.role(gap.rows) == "train" and not is_symbolic(gap.rows):
            reason = f"training rows go to {code(gap.subject)}, which is not described, and no model was seen"
            yield Spot(gap.site, "call", reason, advice_for(gap), gap.site)


def _is_kept_in_a_column(trace: Trace, split: Split) -> bool:
    """Whether the folds of a splitter reach a model as a column of fold numbers, by which its rows are then picked."""
    picked = (piece for rows in _uses(trace) for piece in rows if piece.source in sources(split.held))
    columns = (cut.column for piece in picked for cut, _ in piece.sides)
    return split.folds and any(isinstance(column, str) and guess.is_fold(column) for column in columns)


def _dead_end(trace: Trace, site: Site, gaps: list[Gap]) -> Spot:
    if not gaps:
        reason = "the sides of this split were not followed to a model or a file"
        return Spot(site, "split", reason, "`splitlint trace` shows how far they get", site, provisional=True)
    gap = gaps[0]
    reason = f"the sides of this split reach no model; {gap.site.where(site)}, {reason_for(gap)}"
    return Spot(site, "split", reason, advice_for(gap), site, provisional=True)
