"""What the code around a statistic says about its use."""

from __future__ import annotations

import re

from splitlint.guesses.figures import assigned_name, is_quantile, line_at
from splitlint.guesses.names import is_entity, is_identifier, is_time, words

_SPREAD = re.compile(r"\b(nan)?(std|var|ptp)\(")
_WITH_ZERO = re.compile(r"\s*(==|!=|>|<=?)\s*(0(\.0*)?|1e-\d+)(?![\d.])")
_EXTREME = re.compile(r"^(np\.)?(min|max)\(|\.(idx)?(min|max)\((axis=0|0)?\)$|\([\"'](min|max)[\"']\)$")
_ALL_KEYS = re.compile(r"\.(index|keys\(\))(\.(values|tolist\(\)|to_list\(\)))*(?![\w.\[])")
_PLUS_ONE = re.compile(r"\s*\+\s*1(?![\d.])")
_COUNT = re.compile(r"value_counts\(|Counter\(|bincount\(|\.(size|count)\(\)|[\"'](size|count)[\"']")
_ORDINALS = frozenset(["idx", "year", "version", "season", "item", "cycle", "cycles"])
_RATED = frozenset(["item", "items", "movie", "movies", "ids", "uids"])


def tests_for_no_spread(text: str, start: int, end: int) -> bool:
    """Whether the call between these offsets is a spread that is compared with zero, as in `column.std() == 0`."""
    return _SPREAD.search(text, start, end) is not None and _WITH_ZERO.match(text, end) is not None


def takes_only_keys(text: str, start: int, end: int) -> bool:
    """Whether all the keys of the count between these offsets are taken, as in `value_counts().index`."""
    return is_count(text[start:end]) and _ALL_KEYS.match(text, end) is not None


def only_ranks_keys(text: str, start: int, end: int) -> bool:
    """Whether the counter between these offsets only puts all its keys in order, and its counts are never read."""
    name = None if text.startswith(".", end) else assigned_name(text, start)
    counter = re.escape(name or text[start:end])
    later = text[end:] if name else line_at(text, start)
    uses = re.findall(rf"(?m)^.*(?<![\w.]){counter}(?!\w).*", later) if "most_common()" in later else []
    ranks = re.compile(rf"for .*, ?(\w+)\)? in (enumerate\()?{counter}\.most_common\(\)(, [\w=]+)?\)?[\]}})]+$")
    return bool(uses) and all(
        (found := ranks.search(use)) and re.findall(r"\w+", use).count(found[1]) == 1 for use in uses
    )


def counts_codes(text: str, start: int, end: int) -> bool:
    """Whether the call between these offsets gives the number of codes from the highest, as `ids.max() + 1` does."""
    return is_extreme(text[start:end]) and _PLUS_ONE.match(text, end) is not None


def is_stored_whole(text: str, start: int, end: int) -> bool:
    """Whether the call between these offsets is all that a key is given, as in `header["top"] = values.max()`."""
    return text.endswith(('"] = ', "'] = "), 0, start) and text.startswith(("\n", " if "), end)


def is_extreme(call: str) -> bool:
    return _EXTREME.search(call) is not None


def is_range_of_all_cells(call: str) -> bool:
    """Whether it is the lowest or highest of a whole array, as `images.max()` is, and not that of a column."""
    return re.fullmatch(r"\w+\.(min|max)\(\)|np\.(min|max)\(\w+\)", call) is not None


def calls_a_quantile(code: str) -> bool:
    return any(is_quantile(function) or function == "qcut" for function in re.findall(r"(\w+)\(", code))


def makes_an_angle(line: str) -> bool:
    return re.search(r"\b2(\.0?)? ?\* ?(\w+\.)?pi\b|\bpi ?\* ?2\b", line) is not None


def is_edge_of_label_bins(line: str, file: str) -> bool:
    """Whether a line cuts a column into a variable such as `labels`, or sets the edges that such a cut is given."""
    cut = r"^[ \t]*(?:[\w.]+[_.])?(?:label|target|y)s?(?:, \w+)? = (?:\w+\.)?q?cut\("
    edges = re.match(r"\s*(\w+)(?:\[-?\d\])? = ", line)
    given = edges and re.search(rf"(?m){cut}.*(?:, |bins=){edges[1]}\b", file)
    return bool(given or re.match(cut, line))


def assigns_a_number(line: str) -> bool:
    """Whether a line gives a key the next free number, as `index[word] = len(index)` does."""
    return re.search(r"\] = (len\(|[\w.]*[a-z_]\s*$)", line) is not None


def is_count(call: str) -> bool:
    return _COUNT.search(call) is not None


def numbers_rows(column: str) -> bool:
    """Whether a column holds dates, identifiers or the like, whose zero is arbitrary."""
    return is_identifier(column) or is_entity(column) or is_time(column) or not _ORDINALS.isdisjoint(words(column))


def names_users_or_items(call: str) -> bool:
    names = re.findall(r"\w+", call)
    return any(is_entity(name) or is_identifier(name) or _RATED.intersection(words(name)) for name in names)


def passes_a_graph(call: str) -> bool:
    """Whether a call is given the edges of a graph, as `encoder(x, edge_index)` is."""
    arguments = call.partition("(")[2]
    return "graph" in words(arguments) or names_edges(arguments)


def names_edges(code: str) -> bool:
    """Whether code reads the edges of a graph. `Adj Close` is a price."""
    return re.search(r"\b(edge_index|edges|adj|adjacency)(?!_?close| \w+['\"])(_\w+)?\b", code) is not None


def subtracts_the_lowest(code: str, call: str) -> bool:
    """Whether code takes a minimum away, as `level - level.min()` and `level -= level.min()` do."""
    return "min" in words(call) and re.search(rf"-=?\s*(\w+\()?{re.escape(call)}", code) is not None


def is_a_total(call: str) -> bool:
    """Whether a statistic is a sum or a count. Dividing by it gives shares or weights, and not inputs on one scale."""
    return re.search(r"\b(\w*sum|count\w*|size|len)\(", call) is not None


def names_masks_or_weights(code: str) -> bool:
    return not {"mask", "masks", "weight", "weights", "freq", "frequencies", "counts", "hist"}.isdisjoint(words(code))
