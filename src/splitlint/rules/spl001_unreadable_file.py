"""A file could not be read, so it was not checked.

The message gives the cause: the file is missing or may not be opened, a script is not valid in its encoding, or a
notebook is not valid JSON, as happens after a merge conflict. This is a finding so that unchecked code never looks
clean. In a project template it is only a note.

Save scripts as UTF-8, or name their encoding in a `# coding:` comment as Python requires. Repair a damaged notebook or
restore it from version control. If the file is not meant to be checked, add it to `exclude`.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL001", "unreadable-file", "error", __doc__)
