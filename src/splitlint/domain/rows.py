"""Symbolic sets of rows.

A set is a union of pieces. A piece is a source, narrowed by one side of each cut that it went through.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from enum import Enum
from itertools import count
from typing import Literal, NamedTuple

from splitlint.domain.numbers import ZERO, Length, Linear, length
from splitlint.domain.site import Site

MAX_PIECES = 12  # of one set; past that, the pieces of each source become "some rows" around them
MAX_CUTS = 40  # of one piece; past that, more filters of one kind are not told apart
_NUMBERS = count()  # sources and cuts are numbered as they are made, so that choices among them are repeatable

SourceKind = Literal["table", "array", "dataset", "derived", "range", "parameter", "unknown"]
CutKind = Literal[
    "random",  # a random draw, independent of every cut outside its family
    "fold",  # one fold of a cross-validation; the folds of one family hold out different rows
    "position",  # side 0 is before a position, side 1 after it
    "order",  # a column compared with a value: side 0 is below it, side 1 above
    "equal",  # side 1 is where a column equals a value, or where a mask is true
    "filter",  # rows were left out or repeated for a reason that has nothing to do with any split
    "part",  # the rows that a key or a list of indices names; how they lie to other parts is not known
    "opaque",  # some rows, and we cannot tell which
]


class Overlap(Enum):
    NO = 0
    UNKNOWN = 1
    YES = 2


class Source:
    """Where rows come from. Two sources share no rows."""

    __slots__ = (
        "calls",
        "columns",
        "files",
        "is_one_of_many",
        "is_one_recording",
        "kind",
        "loaded_in",
        "name",
        "number",
        "numbers",
        "optional",
        "path",
        "site",
        "tentative",
    )

    def __init__(self, name: str, kind: SourceKind, site: Site) -> None:
        self.number = next(_NUMBERS)
        self.name = name
        self.kind = kind
        self.site = site
        self.calls: tuple[Site, ...] = ()  # that led to its site
        self.columns: set[str] = set()  # the names that the code mentions
        self.numbers: frozenset[Hashable] = frozenset()  # the columns that it uses as numbers
        self.path = ""  # of its file or folder, with `*` for what is not known
        self.files: tuple[Hashable, Rows] | None = None  # how its path is made, from each of which listed rows
        self.loaded_in: object = None  # the pass that loads it, in a loop over unknown items
        self.is_one_of_many = False  # a loop reads such a table from each of several files
        self.is_one_recording = False  # it is one recording that no loop reads, or the pieces of that
        self.optional = False  # a parameter that a caller may leave out
        self.tentative = kind in ("range", "parameter", "unknown")  # nothing is known, so it may not be data at all


class Cut:
    """A partition of rows into numbered sides.

    Cuts of one `family` lie on one scale. Among the positions of one table, a cut has a `position`. On any other scale
    it is `at` a place with a unit, and places compare only within a unit. A cut is `declared` when a library call made
    it as a split: then side 0 trains and the others are held out.
    """

    __slots__ = (
        "at",
        "axis",
        "column",
        "declared",
        "family",
        "grouped",
        "kind",
        "number",
        "own_row",
        "past_limit",
        "position",
        "shuffle",
        "sides",
        "site",
        "turn",
        "unseeded_in",
    )

    def __init__(
        self, kind: CutKind, site: Site, family: Hashable = None, at: tuple[Hashable, float | str] | None = None
    ) -> None:
        self.kind = kind
        self.site = site
        self.number = next(_NUMBERS)
        self.family = family
        self.at = at
        self.position: Linear | None = None  # how many rows lie before it
        self.axis = 0  # of the array, along which it is made
        self.sides = 2
        self.declared = False
        self.grouped = False
        self.past_limit = False  # it stands for pieces that were too many to keep apart
        self.column: Hashable = None  # the column that decides the side
        self.shuffle: Site | None = None  # what made a hand-written cut random
        self.unseeded_in: tuple[Site, ...] | None = None  # the calls that led to a draw with no seed
        self.turn: tuple[object, int] | None = None  # the loop and the pass whose value a column is compared with
        self.own_row: tuple[object, int] | None = None  # the pass whose row gave that value, and the side of that row

    @property
    def drawn_at(self) -> Site:
        return self.shuffle or self.site

    @property
    def is_redrawn(self) -> bool:
        """Whether it is a position in an order that each reading of the rows draws anew, and so lies on no scale."""
        return self.shuffle is not None and self.position is not None and self.family is None


Side = tuple[Cut, int]


class Piece(NamedTuple):
    source: Source
    sides: tuple[Side, ...] = ()


Rows = frozenset[Piece]


def ordered(rows: Iterable[Piece]) -> list[Piece]:
    return sorted(rows, key=lambda piece: (piece.source.number, [(cut.number, side) for cut, side in piece.sides]))


def cuts_of(rows: Rows) -> list[Cut]:
    """Every cut that the rows went through, oldest first."""
    return sorted({cut for piece in rows for cut, _ in piece.sides}, key=lambda cut: cut.number)


def whole(source: Source) -> Rows:
    return frozenset((Piece(source),))


def narrow(rows: Rows, sides: Iterable[Side]) -> Rows:
    """The rows that lie on all of `sides`."""
    for side in sides:
        if len(rows) > 1:  # a piece on another side of the same cut has no such rows
            rows = (
                frozenset(p for p in rows if side in p.sides or all(cut is not side[0] for cut, _ in p.sides)) or rows
            )
        rows = frozenset(
            piece if side in piece.sides or _saturated(piece, side) else Piece(piece.source, (*piece.sides, side))
            for piece in rows
        )
    return rows


def _saturated(piece: Piece, side: Side) -> bool:
    """A long chain of filters says nothing more with one more link, and would make every comparison slow."""
    return len(piece.sides) >= MAX_CUTS and not side[0].declared and piece.sides[-1][0].kind == side[0].kind


def union(parts: Iterable[Rows]) -> Rows:
    """All the rows, with the two sides of a cut put back together."""
    pieces = {piece for rows in parts for piece in rows}
    pending = ordered(pieces) if len(pieces) > 1 else []
    while pending:
        piece = pending.pop()
        if piece in pieces and piece.sides:
            cut, parent = piece.sides[-1][0], Piece(piece.source, piece.sides[:-1])
            siblings = {Piece(piece.source, (*parent.sides, (cut, side))) for side in range(cut.sides)}
            if siblings <= pieces:
                pieces -= siblings
                pieces.add(parent)
                pending.append(parent)
    if len(pieces) > MAX_PIECES:
        return _summarise(pieces)
    return frozenset(pieces)


def _summarise(pieces: set[Piece]) -> Rows:
    """One piece for each source. Where it had several, that is some of the rows around them."""
    alone = {piece for piece in pieces if sum(other.source is piece.source for other in pieces) == 1}
    around = ordered(common([frozenset(pieces - alone)]))
    return frozenset([*alone, *map(_some_within, around)])


def _some_within(piece: Piece) -> Piece:
    cut = Cut("opaque", piece.source.site)
    cut.past_limit = True
    return Piece(piece.source, (*piece.sides, (cut, 0)))


def common(parts: Iterable[Rows]) -> Rows:
    """For each source, the narrowest piece that holds all its rows among the parts."""
    shared: dict[Source, tuple[Side, ...]] = {}
    for source, sides in ordered(piece for rows in parts for piece in rows):
        shared[source] = tuple(side for side in shared.get(source, sides) if side in sides)
    return frozenset(Piece(source, sides) for source, sides in shared.items())


def sides_of(rows: Rows) -> list[Side]:
    """The sides that all the rows lie on, oldest first."""
    if len(rows) == 1:
        return list(next(iter(rows)).sides)
    first = ordered(rows)[0]
    return [side for side in first.sides if all(side in piece.sides for piece in rows)]


def beyond(rows: Rows, base: Rows) -> list[Side]:
    """The sides that `rows` lie on and `base` does not."""
    shared = sides_of(base)
    return [side for side in sides_of(rows) if side not in shared]


def sources(rows: Rows) -> frozenset[Source]:
    return frozenset(piece.source for piece in rows)


def are_nameless(rows: Rows) -> bool:
    """Whether the rows all come from unknown values that have no name."""
    return all(piece.source.tentative and not piece.source.name for piece in rows)


def is_one_recording(rows: Rows) -> bool:
    """Whether the rows all come from a single recording, so that no split can part recordings."""
    return len(sources(rows)) == 1 and all(piece.source.is_one_recording for piece in rows)


def are_untraced(rows: Rows) -> bool:
    """Whether the rows all come from parameters or unknown values, and none from a file or a data set."""
    return all(piece.source.kind in ("parameter", "unknown") and not piece.source.path for piece in rows)


def overlap(a: Rows, b: Rows) -> Overlap:
    """Whether the two sets share rows."""
    best = Overlap.NO
    for left in a:
        for right in b:
            if left.source is right.source:
                answer = _pieces_overlap(left, right)
                if answer is Overlap.YES:
                    return answer
                if answer is Overlap.UNKNOWN:
                    best = answer
    return best


def overlaps(a: Rows, b: Rows) -> bool:
    return overlap(a, b) is Overlap.YES


def disjoint(a: Rows, b: Rows) -> bool:
    return overlap(a, b) is Overlap.NO


def within(inner: Rows, outer: Rows) -> bool:
    """Whether every row of `inner` is known to be in `outer`."""
    return all(
        any(piece.source is other.source and all(side in piece.sides for side in other.sides) for other in outer)
        for piece in inner
    )


def outside(rows: Rows, others: Rows) -> Rows:
    """The pieces of `rows` that are not known to share rows with `others`."""
    return frozenset(piece for piece in rows if not overlaps(frozenset((piece,)), others))


def own_cut(rows: Rows, others: Rows) -> Cut | None:
    """The latest cut that narrows `rows` and not `others`, where possible a split by a library or a random draw."""
    theirs = {side for piece in others for side in piece.sides}
    piece = ordered(rows)[0]
    cuts = [cut for cut, side in piece.sides if (cut, side) not in theirs and cut.kind != "filter"]
    return max(reversed(cuts), key=lambda cut: (cut.declared, cut.kind == "random"), default=None)


def are_independent(held: Cut, other: Cut) -> bool:
    """Whether two cuts are two splits, and not two bounds in one order of the rows."""
    if held.site == other.site:
        return held.kind == other.kind == "random" and (held.family is None or held.family != other.family)
    if not held.declared and not other.declared and held.family is not None and held.family == other.family:
        return False
    return all(cut.declared or cut.kind == "random" for cut in (held, other))


def is_past_the_end(piece: Piece) -> bool:
    """As `rows[len(rows) :]` is, where a caller asks for no held-out rows."""
    if not piece.sides:
        return False
    cut, side = piece.sides[-1]
    return bool(side) and cut.position == length(frozenset((piece._replace(sides=piece.sides[:-1]),)))


def _pieces_overlap(a: Piece, b: Piece) -> Overlap:
    only_a = [side for side in a.sides if side not in b.sides]
    only_b = [side for side in b.sides if side not in a.sides]
    if any(not side and cut.position == ZERO for cut, side in (*only_a, *only_b)):  # `rows[:0]` is empty
        return Overlap.NO
    is_unclear = any(
        (cut, 1 - side) in piece.sides for piece, own in ((a, only_a), (b, only_b)) for cut, side in own
    )  # two bounds of a slice were taken for one
    answer = Overlap.UNKNOWN if is_unclear else Overlap.YES
    for left in only_a:
        for right in only_b:
            relation = _sides_overlap(left, right)
            if relation is Overlap.NO:
                return relation
            if relation is Overlap.UNKNOWN:
                answer = relation
    return answer


def _sides_overlap(left: Side, right: Side) -> Overlap:
    (a, side_a), (b, side_b) = left, right
    if a is b:
        return Overlap.NO
    if a.family is not None and a.family == b.family:
        return _on_one_scale(a, side_a, b, side_b)
    kinds = {a.kind, b.kind}
    if "filter" in kinds:
        return Overlap.YES
    if "opaque" in kinds:
        return Overlap.UNKNOWN
    if "part" in kinds and kinds != {"part"} and max(a, b, key=lambda cut: cut.number).kind == "part":
        return Overlap.UNKNOWN  # it may have been worked out from the earlier cut, as its complement is
    if "random" in kinds or "fold" in kinds or kinds == {"equal", "position"}:
        return Overlap.YES
    return Overlap.UNKNOWN


def _on_one_scale(a: Cut, side_a: int, b: Cut, side_b: int) -> Overlap:
    kinds = {a.kind, b.kind}
    if not kinds & {"equal", "fold"}:
        if side_a == side_b:
            return Overlap.YES
        return _reaches_past(a, b) if side_a == 0 else _reaches_past(b, a)
    if "order" in kinds:
        return (
            _value_in_range((a, side_a), (b, side_b))
            if b.kind == "order"
            else _value_in_range((b, side_b), (a, side_a))
        )
    if a.kind == b.kind and a.turn and b.turn and a.turn[0] is b.turn[0] and a.turn != b.turn:
        return Overlap.NO if side_a and side_b else Overlap.YES  # each pass leaves out another value
    if a.kind != b.kind or _places(a, b) is None:
        return Overlap.UNKNOWN
    if side_a and side_b:
        return Overlap.NO
    return Overlap.YES  # the rows with one value are among those without another


def _places(a: Cut, b: Cut) -> tuple[float | str, float | str] | None:
    return (a.at[1], b.at[1]) if a.at is not None and b.at is not None and a.at[0] == b.at[0] else None


def _value_in_range(value: Side, bound: Side) -> Overlap:
    """Whether the rows where a column equals a value lie on one side of a threshold."""
    (equal, matches), (edge, above) = value, bound
    from_zero = edge.at is not None and edge.at[0] == "number" and not _later(edge.at[1], 0)
    if matches and above and equal.kind == "fold" and from_zero:
        return Overlap.YES  # folds are numbered from 0
    places = _places(edge, equal)
    if not matches or places is None:
        return Overlap.UNKNOWN
    return Overlap.YES if _later(*places) != bool(above) else Overlap.NO


def _reaches_past(end: Cut, start: Cut) -> Overlap:
    """Whether the rows before `end` include any of those after `start`."""
    if end.position is None or start.position is None:
        places = _places(end, start)
        if places is None or _hold_no_whole_number(*places):
            return Overlap.UNKNOWN
        return Overlap.YES if _later(*places) else Overlap.NO
    shared = end.position - start.position
    if shared.sign in (0, -1):
        return Overlap.NO
    # A few rows before a computed cut, as in `X[cut - lookback :]`, are usually the history of the first window.
    is_share = any(isinstance(symbol, Length) for symbol in shared.mentioned())
    return Overlap.YES if shared.sign and (is_share or _is_literal(end.position)) else Overlap.UNKNOWN


def _hold_no_whole_number(end: float | str, start: float | str) -> bool:
    """As `year < 2017` and `year > 2016` do, between them."""
    return not isinstance(end, str) and not isinstance(start, str) and end % 1 == 0 and 0.99 < end - start < 1


def _is_literal(position: Linear) -> bool:
    """Whether a position is a known number of rows from the start or from the end."""
    return all(isinstance(symbol, Length) and position.slope(symbol) == Linear.of(1) for symbol in position.symbols)


def _later(a: float | str, b: float | str) -> bool:
    return str(a) > str(b) if isinstance(a, str) or isinstance(b, str) else a > b + 1e-9
