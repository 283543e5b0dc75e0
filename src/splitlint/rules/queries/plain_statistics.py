"""Statistics that see held-out rows, but say nothing about how their values are distributed."""

from __future__ import annotations

from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence
from splitlint.guesses import statistics as guess
from splitlint.guesses.figures import assigned_name, is_size, line_at
from splitlint.guesses.names import words
from splitlint.rules.queries.shared import are_drawn


def is_only_a_size(influence: Influence) -> bool:
    """Whether it is the longest sequence, or the number of codes."""
    learning = influence.learning
    text, start, end = learning.site.document.text, learning.site.start, learning.site.end
    is_highest = any(word.endswith("max") for word in words(learning.site.text))
    is_named_so = is_highest and is_size(assigned_name(text, start) or "")
    return learning.kind == "statistic" and (is_named_so or guess.counts_codes(text, start, end))


def finds_constant_columns(influence: Influence) -> bool:
    """Whether a spread is only compared with zero. A column that never varies says nothing on either side."""
    site = influence.learning.site
    return influence.how in ("select", "filter") and guess.tests_for_no_spread(site.document.text, site.start, site.end)


def lists_categories(influence: Influence) -> bool:
    learning, site = influence.learning, influence.learning.site
    place = site.document.text, site.start, site.end
    return learning.kind == "categories" or guess.takes_only_keys(*place) or guess.only_ranks_keys(*place)


def is_a_reference_point(influence: Influence) -> bool:
    """Whether it is the first or last date or identifier, or a lowest or highest value that rows are picked by."""
    learning = influence.learning
    names = [name for name in learning.columns if isinstance(name, str)]
    are_ordinals = bool(names) and all(map(guess.numbers_rows, names))
    variable = learning.data.rpartition(".")[2]
    are_ordinals |= variable.isidentifier() and guess.numbers_rows(variable.removesuffix("s"))
    is_extreme = learning.kind == "statistic" and guess.is_extreme(learning.site.text)
    picks_rows = influence.how == "filter" and not learning.keys
    return is_extreme and (picks_rows or are_ordinals)


def is_kept_as_metadata(influence: Influence) -> bool:
    """Whether the lowest or highest value is filed under a key as it is, which tells no row from another."""
    learning, site = influence.learning, influence.learning.site
    is_extreme = guess.is_extreme(site.text) and not learning.keys and influence.how == "encode"
    return is_extreme and guess.is_stored_whole(site.document.text, site.start, site.end)


def numbers_words(influence: Influence) -> bool:
    """Whether a loop gives each word a number, and counts none."""
    learning = influence.learning
    return learning.kind == "vocabulary" and guess.assigns_a_number(_line(learning.site))


def prepares_toy_data(influence: Influence) -> bool:
    """Whether data that a library bundles or generates is binned, or is scaled by the range of all its cells.

    Data that is drawn at random may be scaled in any way.
    """
    learning = influence.learning
    if influence.rescales and are_drawn(learning.rows):
        return True
    is_toy = all(source.kind == "dataset" for source in sources(learning.rows))
    is_binned = influence.how in ("encode", "fill") and guess.calls_a_quantile(learning.site.text)
    is_plain = is_binned or guess.is_range_of_all_cells(learning.site.text)
    return is_toy and is_plain and learning.kind == "statistic" and not learning.keys and not learning.supervised


def is_a_period(influence: Influence) -> bool:
    """Whether the highest hour or month turns the others into angles."""
    site = influence.learning.site
    return influence.how == "scale" and guess.is_extreme(site.text) and guess.makes_an_angle(_line(site))


def drops_conflicts(influence: Influence) -> bool:
    """Whether rows are kept by how many different values their own group has."""
    return influence.how == "filter" and bool(influence.learning.keys) and "nunique" in influence.learning.site.text


def bins_the_label(influence: Influence) -> bool:
    """Whether it gives or moves the edges of bins, whose numbers the code then keeps as its label."""
    site = influence.learning.site
    return influence.learning.kind == "statistic" and guess.is_edge_of_label_bins(_line(site), site.document.text)


def _line(site: Site) -> str:
    return line_at(site.document.text, site.start)


def picks_by_count(influence: Influence) -> bool:
    """Whether rows are kept by how many of them their group has."""
    return influence.how == "filter" and guess.is_count(influence.learning.site.text)


def draws_negatives(influence: Influence) -> bool:
    """Whether the items that occur, or their counts, reach the rows only as what is drawn as a negative example."""
    learning = influence.learning
    is_of_items = learning.kind == "vocabulary" or guess.is_count(learning.site.text)
    is_drawn = influence.site is not None and not {"neg", "negs"}.isdisjoint(words(_line(influence.site)))
    return is_of_items and is_drawn and not learning.keys and not learning.supervised


def drops_rare_users(influence: Influence) -> bool:
    """Whether rows are kept by how many their user or item has, which defines a recommender's data set."""
    return picks_by_count(influence) and guess.names_users_or_items(influence.learning.site.text)
