"""Plain data for `splitlint map`: the evaluations that were followed, and the places where the analysis was blind."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from splitlint.findings import Related, Span

Reason = Literal[
    "call",  # a function, class or method that neither the project nor the library data describes
    "index",  # an index, key or filter that picks rows in a way that is not understood
    "path",  # a file whose path is not known, or whose writer is not
    "setting",  # a setting whose value is not known, or a settings file that is not found
    "settings-file",  # a settings file that is there, but broken or past a limit
    "factory",  # a class or function that is looked up by a name that is not known
    "query",  # rows that another language, such as SQL, picks
    "name",  # a variable or attribute that the code which was followed never sets
    "origin",  # any other value that is used as rows and was not traced to a source
    "figure",  # a metric whose arguments hold no predictions
    "training",  # a gradient step whose loss holds no predictions
    "choice",  # a comparison with the best figure so far, where that figure was not traced to rows
    "columns",  # inputs that may or may not hold the label
    "limit",  # a named limit cut the analysis short
]
"""Why something was not followed."""

BlindKind = (
    Reason
    | Literal[
        "model",  # a model with no evaluation, or one whose training was not seen
        "split",  # a split that leads nowhere
        "step",  # a scaler or statistic that leads nowhere, or may have seen the scored rows
        "overlap",  # training and scored rows that may or may not overlap
        "rows",  # rows that are split one by one, and may belong together
        "unproven",  # a leak that is not reported, since it depends on something that was not followed
        "unchecked",  # a file or cell that could not be read or parsed
        "unreached",  # a file whose names show a split or a figure, none of which was followed
    ]
)


class LearnedStep(NamedTuple):
    """A scaler, statistic or selection that shaped a model's inputs, and the `rows` that it learned from."""

    span: Span
    name: str
    rows: str
    sees_scored_rows: bool


class MappedEvaluation(NamedTuple):
    """One model scored on one set of rows. The message of each `Related` is its name in the user's words.

    `figures` stand where they are reported. `trained` is absent where the training was not seen. `places` are where
    the model predicts and is scored, and `blind_at` are the blind spots on its way. It is `symbolic` if it comes from a
    function that was run without a caller.
    """

    figures: Sequence[Related]
    model: str
    trained: Related | None
    scored: Related
    splits: Sequence[Related]
    sources: Sequence[Related]
    steps: Sequence[LearnedStep]
    places: Sequence[Span]
    blind_at: Sequence[Span]
    is_training_score: bool
    symbolic: bool
    scripts: Sequence[str] = ()  # whose runs give it

    @property
    def span(self) -> Span:
        return self.figures[0].span

    @property
    def is_followed(self) -> bool:
        """Whether its training was seen, and its rows and columns were followed all the way from their sources."""
        return self.trained is not None and not self.blind_at

    @property
    def stops(self) -> list[Span]:
        """Every place on the way from the split to the figures."""
        named = (*self.figures, self.scored, *self.splits, *filter(None, [self.trained]))
        return [*(stop.span for stop in named), *self.places]


class BlindSpot(NamedTuple):
    """Rows on their way to a model or a figure pass something that was not followed.

    `reaches` is that model or figure. One that is `provisional` no longer holds once a run of another script
    follows an evaluation through that place.
    """

    span: Span
    kind: BlindKind
    reason: str
    help: str
    reaches: Span
    provisional: bool
    scripts: Sequence[str] = ()  # whose runs give it


class Map(NamedTuple):
    """`other_gaps` are the places of the gaps that touch no such rows."""

    evaluations: Sequence[MappedEvaluation] = ()
    blind_spots: Sequence[BlindSpot] = ()
    other_gaps: Sequence[tuple[str, int]] = ()
