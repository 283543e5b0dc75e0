"""What the text of a dataset's `__getitem__` says about its items: that several come from one file or one row."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from splitlint.guesses.entities import entity_word, is_often_the_class
from splitlint.guesses.names import is_label, words
from splitlint.guesses.pieces import names_a_piece

_LINES_OF_A_LOOP = 8
_INDEX = re.compile(r"def \w+\(\s*\w+,\s*(\w+)")
_ALTERS = re.compile(r"aug\w*|flip\w*|rot|rotation|angle|repeats?|copy|copies|variant")
_STEPS = frozenset(["t", "time", "step", "timestep", "pos", "position", "crop", "center", "centre"])
_A_FEW_TIMES = re.compile(r"return (?:([2-8]) ?\* ?len\([\w.]+\)|len\([\w.]+\) ?\* ?([2-8]))\s")
_STEPS_BY_ONE = re.compile(r"range\([^,\n]*-[^,\n]*\)")


class Served(NamedTuple):
    """How the items depend on each other, what they are taken from, and where in the text that shows."""

    kind: Literal["copy", "window", "group"]
    whole: str
    start: int
    end: int


@lru_cache(maxsize=256)
def items_served(getter: str, file: str, overlap: bool | None) -> Served | None:
    """`overlap` is what the settings of the dataset say about windows, if it has such settings."""
    index = _INDEX.search(getter)
    if index is None:
        return None
    slides = _STEPS_BY_ONE.search(file) is not None if overlap is None else overlap
    served = _of_two_levels(getter, index[1], file) or _several_times(getter, index[1], file)
    served = served or _from_its_index(getter, index[1], file)
    return served or (_from_a_start(getter, index[1]) if slides else None)


def _several_times(getter: str, index: str, file: str) -> Served | None:
    """As in `self.paths[index // self.repeats]`, where no remainder picks a row from what is found."""
    if (times := _A_FEW_TIMES.search(file)) and (
        found := re.search(rf"\[{index} ?(?:// ?{times[1] or times[2]}|- ?len\([\w.]+\))\](?!\[{index})", getter)
    ):
        return Served("copy", "", *found.span())
    found = re.search(rf"\b{index} ?// ?((?:self\.)?\w+)", getter)
    if found is None or not re.search(rf"len\([\w.]+\) ?\* ?{found[1]}\b|{found[1]} ?\* ?len\(", file):
        return None
    counted = words(found[1])
    if any(names_a_piece(word) or word == "crops" for word in counted):
        return Served("group", "source file", *found.span())
    is_a_count_of_copies = any(_ALTERS.fullmatch(word) or word in ("times", "rotations") for word in counted)
    return Served("copy", "", *found.span()) if is_a_count_of_copies else None


def _of_two_levels(getter: str, index: str, file: str) -> Served | None:
    """As in `path, frame = self.items[index]` and `video = index // self.frames`. A shard has unrelated rows."""
    pair = rf"(\w+(?:, \w+)+) = (?:self\.\w+\[{index}\](?!\[)|divmod\({index}\b.*)"
    part = rf"(\w+) = (?:int\()?(?:{index} ?(?://|%)|[\w.]*(?:bisect\w*|searchsorted)\(.*\b{index}\b).*"
    for found in re.finditer(f"{pair}|{part}", getter):
        whole, *others = names = (found[1] or found[2]).split(", ")
        places = [name for name in (others if found[1] else names) if not is_label(name)]
        if any(_ALTERS.fullmatch(word) for name in places for word in words(name)):
            return Served("copy", "", *found.span())
        listed = re.search(rf"self\.(\w+)\[{whole}\]", getter)
        entity = next(filter(None, map(entity_word, words(f"{whole} {listed[1] if listed else ''}"))), None)
        if entity and is_often_the_class(entity):
            return None
        is_looked_up = found[1] is not None and "divmod" not in found[0]
        if is_looked_up and not _is_filled_by_counting(found[0].partition("= ")[2].partition("[")[0], file):
            return None
        is_a_file = is_looked_up and _is_a_path(whole)
        if any(_picks_a_piece(name, getter, is_a_file) for name in places) or (entity and not is_looked_up):
            return Served("group", entity or "source file", *found.span())
    return None


def _is_filled_by_counting(table: str, file: str) -> bool:
    """Whether a list gets its entries in, or a few lines into, a loop over a range."""
    stores = rf"{re.escape(table)}(?:\.append\(|\.extend\(| \+?= (?!\[\]))"
    return (
        re.search(rf"in range\((?:.*\n){{1,{_LINES_OF_A_LOOP}}}?.*{stores}|{stores}.*(?:\n.*)??in range\(", file)
        is not None
    )


def _picks_a_piece(name: str, getter: str, is_beside_a_file: bool) -> bool:
    """Whether a variable is a place within a whole, by its name or its company, and is used as an index or to seek."""
    starts_a_slice = re.search(rf"(\]\[|, ?){name} ?: ?{name} ?\+", getter) is not None
    is_within_a_file = is_beside_a_file and re.search(rf"[)\]]\[{name}\b", getter) is not None
    is_named = starts_a_slice or is_within_a_file or names_a_piece(name) or not _STEPS.isdisjoint(words(name))
    is_an_index = rf"[\w)\]]\[[^\]\n]*\b{name}\b[^\]\n]*[,:]|[)\]]\[[^\]\n]*\b{name}\b|[,:] ?{name}\]"
    is_a_number = re.search(r"(idx|index|num|number|no|start|offset)$", name) and getter.count(name) > 1
    return is_named and not _is_a_path(name) and bool(is_a_number or re.search(is_an_index, getter))


def _is_a_path(name: str) -> bool:
    return not {"path", "paths", "fname", "filename", "file", "files", "dir", "name", "end"}.isdisjoint(words(name))


def _from_its_index(getter: str, index: str, file: str) -> Served | None:
    """As in `self.text[index : index + self.width]`, where the length leaves room for that width."""
    found = re.search(rf"self\.\w+\[{index} ?: ?{index} ?\+ ?(self\.\w+)", getter)
    if found is None or re.search(rf"\b{index} ?[-+*]?=(?!=)", getter):
        return None
    has_room = re.search(rf"return len\([\w.]+\) ?- ?{found[1]}( ?[-+] ?1)?\n", file)
    return Served("window", "", *found.span()) if has_room else None


def _from_a_start(getter: str, index: str) -> Served | None:
    """As in `start = index * self.stride`, or `start = self.starts[index]`, then a slice."""
    for found in re.finditer(
        rf"(\w+) = (?:int\()?(?:({index} ?\* ?[\w.]*(?:stride|hop)\w*)|self\.\w+\[{index}\])", getter
    ):
        start = found[1]
        is_sliced = re.search(rf"\[(?::, ?)?{start} ?:(?! ?[,\]])|- ?[\w.]+ ?: ?{start}\b", getter)
        has_a_width = re.search(rf"\b{start} ?[-+] ?(?!1\b)(?![\w.]*(?:stride|hop|batch))[\w.]+", getter)
        if is_sliced and has_a_width:
            return Served("window", "", *found.span())
    return None
