"""A file or cell is too large or too deeply nested to check.

The limits keep one generated or damaged file from using up the time and memory of a whole run. They lie far above
what people write by hand, and the message names the one that was passed. If the file could be read and shows no sign
of data or models, the finding is only a note.

Move embedded data to a data file, or split the code up. If the file is generated, add it to `exclude`.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL003", "past-limit", "error", __doc__)
