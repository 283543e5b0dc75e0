"""Analyse one module, with no files around it."""

from splitlint.flow.project import analyse
from splitlint.library import Library
from splitlint.rules import rule_codes
from splitlint.rules.run import find_leaks

LIBRARY = Library()


class OneFile:
    """A project that holds only this module."""

    root = "/project"

    def __init__(self, module):
        self.module = module

    def load(self, path):
        return self.module if path == self.module.path else None

    def find_module(self, name, level, importer, search):
        return self.module.path if name == "train" else None

    def is_library(self, path):
        return False

    def cutting_files(self, entry, at_hand):
        return ()

    def column_makers(self, entry, inputs, label):
        return ()

    def writers(self, path):
        return ()


def leaks_in(module):
    return find_leaks(analyse(module.path, OneFile(module), LIBRARY), rule_codes())
