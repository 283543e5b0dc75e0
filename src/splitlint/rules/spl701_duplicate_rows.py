"""Held-out rows are also in the training data.

A model can recall a row that it has seen, so its score on such rows says nothing about new data. Copies come from
overlapping exports, repeated scraping, joins that multiply rows, and oversampling before the split.

`splitlint audit TRAIN TEST` compares rows without their id and index columns, without columns that only mark the side,
and without regard to case, whitespace or the spelling of numbers and dates. A copy with another label is reported as
such. A few coarse columns give equal rows by chance; those are counted in the summary and not reported, unless the rows
also share a unique id.

Drop the duplicates before splitting. To keep them, write their clusters with `--write-groups FILE` and pass those ids
to `GroupShuffleSplit`.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL701", "duplicate-rows", "error", __doc__)
