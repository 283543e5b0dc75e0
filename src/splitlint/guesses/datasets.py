"""What the text of a dataset's class says about a setting such as `mode`: whether it can pick among the rows."""

from __future__ import annotations

import re
from functools import lru_cache

_ATTRIBUTE = re.compile(r"\bself\.(\w+)")
_OFFSET = re.compile(r"self\.(\w*(?:offset|start|first|begin)\w*) ?\+|\+=? ?self\.(\w*(?:offset|start|first|begin)\w*)")
_BARE_SELF = re.compile(r"(?<!def )\b\w+\((?:[^()\n]*, *)?self *[,)]|\bsuper\(")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_COMMENT = re.compile(r"""(?s)\"\"\".*?\"\"\"|'''.*?'''|(?<!\S)#[^\n]*""")
_ALTERS_A_ROW = re.compile(r"(?i)transform|tfms?\b|aug|flip|jitter|rotat|crop")
_STORE = re.compile(r"(self\.\w+(?:,self\.\w+)*)=(\w+(?:,\w+)*)")
_CHANCE = re.compile(r"[\w.]*(?:rand|random|uniform)\([\d., ]*\) ?[<>]=? ?(?:0?\.\d+|(?:self\.)?p\w*)")
_ONLY_TELLS = re.compile(r"(assert|print|raise|log\w*\.\w+)\b")
_NAMES_A_PLACE = re.compile(r"""join\(|\bf["']|["'] ?[+%]|\+ ?["']|\.format\(|[^=!]= ?\w*\[?["']|(?i:path|dir|file)""")
_MAY_PICK = re.compile(
    r"(?i)\[[^\]'\"]*(\w ?:|: ?[-\w])|\.i?loc|query|sampl|random\.|shuffle|fold(?!er)|ratio|idx|ind(ex|ices)|range\("
    r"|continue|filter|select|mask|\bdel\b|\.(pop|remove|drop)|(?<!\.)split\w*\(|\bin line|with\((?!\(?['\"]\.)|[<>]"
)


@lru_cache(maxsize=256)
def attributes_read(method: str) -> list[str]:
    return _ATTRIBUTE.findall(_COMMENT.sub("", method))


@lru_cache(maxsize=256)
def offsets_added(getter: str) -> list[str]:
    """The attributes that `__getitem__` adds to its index, where they are named like `offset` or `start`."""
    return [before or after for before, after in _OFFSET.findall(_COMMENT.sub("", getter))]


def hands_itself_on(method: str) -> bool:
    """Whether other code gets the whole object, as `super()` and `load(self, at)` do."""
    return _BARE_SELF.search(method.partition(":")[2]) is not None


@lru_cache(maxsize=256)
def parameters_of(method: str) -> list[str]:
    """The names after `self`."""
    inner = _statements(method)[0][1].partition("(")[2].rpartition(")")[0]
    while _BRACKETS.search(inner):
        inner = _BRACKETS.sub("", inner)
    return [each.partition("=")[0].partition(":")[0].strip() for each in inner.split(",")][1:]


@lru_cache(maxsize=1024)
def picks_no_rows(name: str, methods: tuple[str, ...], *, may_name_a_place: bool) -> bool:
    """Whether each use of a parameter or attribute only stores or shows it, alters a row, or says where to read."""
    stores = (pair for method in methods for _, line in _statements(method) for pair in _stores(line))
    name = "(?:" + "|".join([name, *(attribute for attribute, value in stores if value == name)]) + ")"
    mention = re.compile(rf"(?<![\w.'\"])(self\.)?{name}\b(?!['\"(]|=[^=])")
    for statements in map(_statements, methods):
        for at, (_, line) in enumerate(statements[1:], 1):
            if mention.search(line) and not _stores(line) and not _ONLY_TELLS.match(line):
                block = _block(statements, at)
                names_a_place = may_name_a_place and not _tests_a_row(line, name) and _NAMES_A_PLACE.search(block)
                alters_a_row = _only_alters_a_row(block)
                if not alters_a_row and not (names_a_place and not _MAY_PICK.search(block)):
                    return False
    return True


def _only_alters_a_row(block: str) -> bool:
    """Whether each statement under a test is about a transform or an augmentation."""
    steps = [step for line in block.splitlines() if not line.endswith(":") for step in line.split(";")]
    is_about_them = bool(steps) and all(map(_ALTERS_A_ROW.search, steps))
    return is_about_them and not _MAY_PICK.search(_CHANCE.sub("", block))


def _stores(line: str) -> list[tuple[str, str]]:
    """The attributes and the variables of a line such as `self.root, self.mode = root, mode`."""
    if not (match := _STORE.fullmatch(line.replace(" ", ""))):
        return []
    return list(zip(match[1].replace("self.", "").split(","), match[2].split(","), strict=False))


def _tests_a_row(line: str, name: str) -> bool:
    """As `row["side"] == split` does."""
    return re.search(rf"(==|!=) ?(self\.)?{name}\b|\b{name} ?(==|!=|in|not in) ?[a-z]", line) is not None


def _block(statements: list[tuple[int, str]], start: int) -> str:
    """A statement with its body and its other arms."""
    depth, lines = statements[start][0], [statements[start][1]]
    for indent, line in statements[start + 1 :]:
        if indent < depth or (indent == depth and not line.startswith(("elif ", "else:"))):
            break
        lines.append(line)
    return "\n".join(lines)


@lru_cache(maxsize=256)
def _statements(method: str) -> list[tuple[int, str]]:
    """The logical lines from `def` on, each with its indentation."""
    found: list[tuple[int, str]] = []
    unclosed = 0
    for line in filter(str.strip, _COMMENT.sub("", method[max(method.find("def "), 0) :]).splitlines()):
        if found and (unclosed > 0 or found[-1][1].endswith("\\")):
            found[-1] = found[-1][0], f"{found[-1][1]} {line.strip()}"
        else:
            found.append((len(line) - len(line.lstrip()), line.strip()))
        unclosed += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
    return found or [(0, "")]
