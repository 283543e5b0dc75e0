"""What the names of data files say."""

from __future__ import annotations

import re

_PREPARED = re.compile(
    r"clean|processed|prepared|scaled|normali[sz]ed|standardi[sz]ed|imputed|encoded|selected|engineered|transformed"
    r"|balanced|sampled|smote|augmented|denoised|merged|combined|final|feature",
    re.IGNORECASE,
)


def holds_prepared_data(name: str) -> bool:
    """Whether a file is named as the result of a stage, and so is no download that happens to share its name."""
    return _PREPARED.search(name) is not None and not name.endswith("/")
