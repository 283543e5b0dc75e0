"""Numbers that are known only as expressions, such as `(i + 1) * size` or `len(X) - horizon`.

They are kept as sums of terms over symbols, so that two spellings of one slice bound are equal. Rounding is left out:
`int(0.8 * n)` and `n - n // 5` are the same number. Every symbol is taken to be a count, and so not negative.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

MAX_TERMS = 8  # a longer expression is no position; it is then known only as itself
MAX_NESTING = 4  # of operations that are not linear, with the same effect
_KEPT_CONSTANTS = 1_000
_DENOMINATOR = 10**6  # so that `0.7 + 0.1` and `0.8` are one share

Factor = int | Fraction
Product = frozenset[Hashable]
_ONE: Product = frozenset()


@dataclass(frozen=True, slots=True)
class Length:
    """The symbol for the number of some rows."""

    rows: Hashable


class Draw:
    """The symbol for one random number, which is drawn inside `depth` loops."""

    __slots__ = ("depth",)

    def __init__(self, depth: int) -> None:
        self.depth = depth


@dataclass(frozen=True, slots=True)
class Operation:
    """The symbol for a result that is not linear, such as `n // k` or `i % 8`. Equal operands give equal symbols."""

    op: str
    left: Linear
    right: Linear

    @property
    def nesting(self) -> int:
        inner = [symbol for side in (self.left, self.right) for symbol in side.symbols if isinstance(symbol, Operation)]
        return 1 + max((symbol.nesting for symbol in inner), default=0)


class Linear:
    """A sum of terms. Each term is a product of distinct symbols with a factor; the empty product is the constant."""

    __slots__ = ("symbols", "terms")

    def __init__(self, terms: frozenset[tuple[Product, Factor]], symbols: Product) -> None:
        self.terms = terms
        self.symbols = symbols

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Linear) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(self.terms)

    def __repr__(self) -> str:
        return f"Linear({set(self.terms)})"

    @staticmethod
    @lru_cache(_KEPT_CONSTANTS)
    def of(number: float | Fraction) -> Linear:
        factor = Fraction(number).limit_denominator(_DENOMINATOR) if isinstance(number, float) else number
        return _sum([(_ONE, factor)])

    @staticmethod
    def named(symbol: Hashable) -> Linear:
        product = frozenset((symbol,))
        return Linear(frozenset(((product, 1),)), product)

    def __add__(self, other: Linear) -> Linear:
        return _sum([*self.terms, *other.terms]) if self.terms and other.terms else self if self.terms else other

    def __neg__(self) -> Linear:
        return self.scaled(-1)

    def __sub__(self, other: Linear) -> Linear:
        return _sum([*self.terms, *[(product, -factor) for product, factor in other.terms]])

    def __mul__(self, other: Linear) -> Linear:
        if ONE.terms in (self.terms, other.terms):
            return other if self.terms == ONE.terms else self
        if self.symbols & other.symbols:
            return Linear.named(Operation("*", self, other))
        return _sum((a | b, x * y) for a, x in self.terms for b, y in other.terms)

    def scaled(self, factor: Factor) -> Linear:
        return _sum((product, own * factor) for product, own in self.terms)

    @property
    def constant(self) -> Factor | None:
        """Its value, if it has no symbols."""
        return None if self.symbols else sum(factor for _, factor in self.terms)

    @property
    def symbol(self) -> Hashable:
        """The symbol that it is, if it is just one."""
        only = next(iter(self.symbols), None)
        return only if only is not None and self == Linear.named(only) else None

    def mentioned(self) -> Iterator[Hashable]:
        """Its symbols, and those inside its operations."""
        for symbol in self.symbols:
            yield symbol
            if isinstance(symbol, Operation):
                yield from symbol.left.mentioned()
                yield from symbol.right.mentioned()

    @property
    def sign(self) -> int | None:
        """1 or -1 where all the terms agree, 0 for zero, and `None` where it depends on the symbols."""
        signs = {1 if factor > 0 else -1 for _, factor in self.terms}
        return None if len(signs) > 1 else sum(signs)

    def slope(self, symbol: Hashable) -> Linear | None:
        """How much it grows when the symbol grows by one, or `None` if that is not steady.

        A count that wraps round, as `index % size` does, is steady between its turns.
        """
        for other in self.symbols:
            if isinstance(other, Operation) and symbol in (*other.left.mentioned(), *other.right.mentioned()):
                wraps = other.op == "%" and other.left.symbol == symbol and other.right.constant is None
                is_steady = wraps and symbol not in other.right.mentioned()
                return self.replaced({other: other.left}).slope(symbol) if is_steady else None
        return _sum((product - {symbol}, factor) for product, factor in self.terms if symbol in product)

    def replaced(self, values: Mapping[Hashable, Linear]) -> Linear:
        """The expression with values in the place of some symbols."""
        if values.keys().isdisjoint(self.mentioned()):
            return self
        total = ZERO
        for product, factor in self.terms:
            term = Linear.of(factor)
            for symbol in product:
                term *= values[symbol] if symbol in values else Linear.named(_replaced_inside(symbol, values))
            total += term
        return total


def _replaced_inside(symbol: Hashable, values: Mapping[Hashable, Linear]) -> Hashable:
    if isinstance(symbol, Operation):
        return Operation(symbol.op, symbol.left.replaced(values), symbol.right.replaced(values))
    return symbol


def _sum(terms: Iterable[tuple[Product, Factor]]) -> Linear:
    factors: dict[Product, Factor] = {}
    for product, factor in terms:
        factors[product] = factors.get(product, 0) + factor
    if 0 in factors.values():
        factors = {product: factor for product, factor in factors.items() if factor}
    return Linear(frozenset(factors.items()), _ONE.union(*factors))


ZERO = Linear.of(0)
ONE = Linear.of(1)


def length(rows: Hashable) -> Linear:
    return Linear.named(Length(rows))


def compute(op: str, left: Linear, right: Linear) -> Linear | None:
    """`left op right` for any of Python's operators, or `None` past the limits."""
    if op == "+":
        result = left + right
    elif op == "-":
        result = left - right
    elif op == "*":
        result = left * right
    elif op in ("/", "//") and (divisor := right.constant) and (op == "/" or _rounding_is_small(left)):
        result = left.scaled(1 / Fraction(divisor))
    else:
        result = Linear.named(Operation("/" if op == "//" else op, left, right))
    too_deep = any(isinstance(symbol, Operation) and symbol.nesting > MAX_NESTING for symbol in result.symbols)
    return None if too_deep or len(result.terms) > MAX_TERMS else result


def _rounding_is_small(dividend: Linear) -> bool:
    """A share of the rows is hardly changed by rounding. A counter is: `i // 2` stands still every other pass."""
    return any(isinstance(symbol, Length) for symbol in dividend.symbols)
