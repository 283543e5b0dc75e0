"""Searches that run out of sight, and follow what a function returns or reports to them."""

from __future__ import annotations

from splitlint.domain.events import Decision, Score
from splitlint.domain.site import Site
from splitlint.domain.taints import Taints
from splitlint.flow.effects.learning.scoring import scores_in
from splitlint.flow.run import Run


def record_search(run: Run, scores: list[Score], site: Site, subject: str) -> None:
    """A tuner follows the scores that its objective gives. If none were traced, it may follow any rows."""
    if not scores:
        run.gap("choice", site, site.quote)
        return
    at = run.moment(site)
    if site.start == site.end:  # the start of a function that nothing calls, whose figure is named from within
        at = at._replace(calls=(*at.calls, site))
    run.trace.decisions.append(Decision("search", at, scores, subject))


def steer_search(run: Run, taints: Taints, site: Site, subject: str, start: int = 0) -> None:
    """A search gets the scores that were made after the time `start`. Among several sides, it may follow any."""
    scores = [score for score in scores_in(taints) if score.at.time > start]
    has_trained = bool(run.trace.trainings) and run.trace.trainings[-1].at.time > start  # an attack trains nothing
    if len({run.trace.role(score.predictions[-1].rows) for score in scores}) == 1 and has_trained:
        record_search(run, scores, site, subject)
