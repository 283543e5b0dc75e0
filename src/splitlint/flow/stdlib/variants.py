"""Where an option selects among several settings files, the script is analysed once with each that differs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from splitlint.domain.gaps import UNTRIED_SETTINGS
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses import settings as guess
from splitlint.source.settings import MAX_NESTING

MAX_VARIANTS = 6


def chosen(run: Run, trees: Sequence[object], site: Site) -> int:
    """Which settings this run takes. The first are the default; each later run takes those with most that is new."""
    features = [set(_features(tree, (), {}, 0)) for tree in trees] if len(trees) > 1 else [set()]
    order, seen = [0], set(features[0])
    while len(features[best := max(range(len(features)), key=lambda at: len(features[at] - seen))] - seen):
        if len(order) == MAX_VARIANTS:
            run.gap("limit", site, UNTRIED_SETTINGS)
            break
        order.append(best)
        seen |= features[best]
    if len(order) > run.variants:
        run.variants, run.variants_at = len(order), site
    return order[run.variant] if run.variant < len(order) else 0


def _features(node: object, keys: tuple[Hashable, ...], paths: dict[str, Hashable], depth: int) -> Iterator[Hashable]:
    """What may change the flow: keys, switches, words, and which paths are equal. Numbers hardly do."""
    if isinstance(node, (dict, list)) and depth < MAX_NESTING:
        for key, item in node.items() if isinstance(node, dict) else ((None, item) for item in node):
            if not guess.is_beside_the_point(key):
                yield from _features(item, (*keys, key), paths, depth + 1)
    elif isinstance(node, str) and guess.is_path(node):
        yield keys, paths.setdefault(node, keys)
    else:
        yield keys, node if node is None or isinstance(node, (str, bool)) else bool(node)
