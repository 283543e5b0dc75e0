"""A file or cell is not valid Python.

In a notebook, and in a script with cell markers such as `# %%` or `# In[1]:`, only the broken cell is skipped. Any
other script is skipped as a whole. Leaks in the skipped code, and leaks that pass through it, are not found.

Python 2 syntax such as `print "done"` is a note, once for the file, and the code is still checked. A syntax error is
also only a note in a project template, and in a file with no sign of data or models.

Correct the syntax at the marked place. IPython magics and shell commands are not errors.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL002", "syntax-error", "error", __doc__)
