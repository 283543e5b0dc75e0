"""One entity has rows in both the training and the held-out data.

Rows of one patient, customer or device resemble each other. A model that recognises the entity scores well on its other
rows, and then worse on entities that it has never met.

`splitlint audit TRAIN TEST --group COL` counts the values of the column that stand on both sides, and the held-out rows
that they cover. The column can also come from `group` in `[tool.splitlint.columns]`. Ids compare exactly. Any other id
column with values on both sides, such as `customer_id`, is pointed out in the summary.

Split by the column, with `GroupShuffleSplit` or `GroupKFold`. If the model will only ever serve entities that it was
trained on, sharing them is right: ignore this code.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL703", "shared-groups", "error", __doc__)
