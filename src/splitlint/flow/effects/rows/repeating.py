"""Loops that put all the rows into a list again in each pass, as `for _ in range(5): for image in images:` does."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import cuts_of, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.values import Items, Iteration, LoopCode
from splitlint.flow.run import Run
from splitlint.guesses import repeats as guess


def repeated_mark(run: Run, items: Items, data: Data, site: Site) -> Mark | None:
    """The mark for a row or a table that a loop around it appends once more in each pass."""
    if mark := altered_mark(run, items, site):
        return mark
    own = data.state.iteration
    for outer in run.iterations[: run.iterations.index(own)] if own in run.iterations else run.iterations:
        if outer.code is None or not _fills_in_each_pass(run, outer, items):
            continue
        if _has_the_same_rows(data, outer.code) and guess.repeats_its_body(outer.code.target.text, outer.text):
            return Mark("copy", site, "", run.calls)
    return None


def altered_mark(run: Run, items: Items, site: Site) -> Mark | None:
    """The mark for all that an augmentation gives, which `for version in augment(image):` or `extend` adds."""
    if len(run.iterations) < 2 or items.serial > run.iterations[-2].serial:
        return None
    code = run.iterations[-1].code
    added = f"{code.target.text} {code.source.text}" if code else site.text.partition("(")[2]
    return named_copies(run, site) if guess.names_altered_versions(added) else None


def named_copies(run: Run, site: Site) -> Mark:
    """The mark of copies that only a name shows."""
    return Mark("copy", site, "", run.calls, sure=False, adjacent=True, exact=False)


def repeating_loops(run: Run, start: int, site: Site) -> tuple[Iteration, ...]:
    """The open loops from `start` inwards that may add more than once at a site. A search stops at what it finds."""
    return run.iterations[start : -1 if guess.is_followed_by_break(site.document.text, site.end) else None]


def looks_for_a_match(inner: Iteration, outer: Iteration, site: Site) -> bool:
    """Whether the site is under a test of both loops' items, as in `if name.startswith(kind):`."""
    if inner.code is None or outer.code is None or not inner.code.whole.holds(site):
        return False
    head = site.document.text[inner.code.source.end : site.start]
    return guess.tests_both(head, inner.code.target.text, outer.code.target.text)


def _fills_in_each_pass(run: Run, outer: Iteration, items: Items) -> bool:
    is_for_loop = outer.code is not None and outer.code.target != outer.code.whole
    is_certain = len(run.branch) == outer.arms and items.serial < outer.serial
    return is_for_loop and is_certain and outer.symbolic and not outer.over_rows


def _has_the_same_rows(data: Data, outer: LoopCode) -> bool:
    state = data.state
    if state.granularity == "table":
        is_one_file = all(each.name and "*" not in each.name and not each.tentative for each in sources(data.rows))
        return is_one_file and not data.table.is_single and all(cut.declared for cut in cuts_of(data.rows))
    inner = state.iteration.code if state.iteration and state.granularity == "row" else None
    if inner is None or not outer.whole.holds(inner.whole):
        return False
    head = outer.whole._replace(start=outer.source.end, end=inner.whole.start)
    return guess.is_same_in_each_pass(inner.source.text, f"{outer.target.text} {head.text}")
