"""The style sheets of a file: selectors by tag, class, id, attribute, ancestor and parent."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from deckgen.artwork import limits
from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.document import Document, Element, external_reference
from deckgen.artwork.svg.values import unreadable
from deckgen.errors import ArtworkError
from deckgen.names import quoted

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_TEST = re.compile(
    r"""(?P<kind>[.#]?)(?P<name>[-\w]+)|\*|:root"""
    r"""|\[(?P<attribute>[-\w]+)(?:=(?P<value>[-\w]+|"[^"]*"|'[^']*'))?\]"""
)
_COMBINATOR = re.compile(r"\s*+>\s*+|\s++")
# Such a colour follows a plain fallback, which is the one to use.
_WIDE_COLOUR = re.compile(r"(color|(ok)?l(ab|ch)|hwb)\(", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]")
_LABEL = re.compile(r"(?:([.#])|^|(?<=[\s>+~]))([-\w]++)")
# Faces serve only live text, and keyframes only animations; both are refused where they are used.
_IDLE_RULE = re.compile(
    r"@(font-face|(-\w+-)?keyframes|page|charset|namespace)"
    r"|@media\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)$"
)


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class _Test(NamedTuple):
    kind: str  # "" for a tag, ".", "#", "[", ":root" or "*"; or " " or ">" to move up the tree
    name: str = ""
    value: str | None = None


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    tests: tuple[_Test, ...]  # right to left
    declarations: list[_Declaration]


class Stylesheet:
    """Answers for the properties in `wanted`; rules that set none of them are passed over."""

    def __init__(self, document: Document, wanted: Collection[str], budget: Budget) -> None:
        self._document = document
        self._wanted = wanted
        self._budget = budget
        self._rules: dict[_Test, list[_Rule]] = defaultdict(list)
        self._declared: dict[Element, dict[str, str]] = {}
        self._labels: dict[Element, frozenset[_Test]] = {}
        sheets = (element for element in document.elements if element.tag == "style")
        blocks = (block for sheet in sheets for block in self._blocks(sheet))
        for order, (selectors, body) in enumerate(blocks):
            if declarations := self._declarations(body):
                for selector in selectors.split(","):
                    self._add(selector.strip(), order, declarations)

    def declared(self, element: Element) -> dict[str, str]:
        """An element's own properties, from its attributes, the sheets and its `style`."""
        if element not in self._declared:
            self._declared[element] = self._cascade(element)
        return self._declared[element]

    def _cascade(self, element: Element) -> dict[str, str]:
        keys = (_Test("*"), *self._labels_of(element))
        rules = [rule for key in keys for rule in self._rules.get(key, ())]
        rules = [rule for rule in rules if self._matches(rule.tests, element)]
        self._budget.spend(limits.STYLE_STEPS, sum(len(rule.declarations) for rule in rules))
        styled = [d for rule in sorted(rules, key=lambda r: r.rank) for d in rule.declarations]
        styled += self._declarations(_COMMENT.sub("", element.attributes.get("style", "")))
        values = {
            name: value.strip()
            for name, value in element.attributes.items()
            if name in self._wanted and value.strip()
        }
        for name, value, _ in sorted(styled, key=lambda d: d.important):
            if name not in values or not _WIDE_COLOUR.match(value):
                values[name] = value
        return values

    def _blocks(self, element: Element) -> Iterator[tuple[str, str]]:
        media = element.attributes.get("media", "all")
        sheet = _COMMENT.sub("", element.text)
        if media not in ("", "all", "screen"):
            sheet = f"@media {media}{{{sheet}}}"
        if "@import" in sheet.lower():
            raise external_reference("@import")
        depth = start = 0
        heading = ""
        for brace in re.finditer("[{}]", sheet):
            self._budget.spend(limits.STYLE_STEPS, 2)
            depth += 1 if brace[0] == "{" else -1
            if brace[0] == "{" and depth == 1:
                heading, start = sheet[start : brace.start()].split(";")[-1].strip(), brace.end()
            elif depth <= 0:
                body, start, depth = sheet[start : brace.start()], brace.end(), 0
                if _IDLE_RULE.match(heading):
                    continue
                if heading.startswith("@") or "{" in body:
                    if self._is_idle(heading, body):
                        continue
                    raise _unsupported_css("rule", heading)
                yield heading, body
        if depth:
            raise unreadable("style sheet", heading)

    def _is_idle(self, heading: str, body: str) -> bool:
        """Whether no rule inside an at-rule could touch this picture."""
        rules = [rule.rpartition("{") for rule in body.split("}")]
        return heading.startswith("@") and not any(
            self._declarations(declarations) and any(map(self._may_match, selectors.split(",")))
            for selectors, _, declarations in rules
            if selectors
        )

    def _may_match(self, selector: str) -> bool:
        """False only if it calls for a tag, class or id that the file does not have."""
        self._budget.spend(limits.STYLE_STEPS, 1 + len(selector) // 4)
        plain = _BRACKETED.sub("*", selector)
        if any(sign in plain for sign in "()[]\\|@{"):
            return True
        return all(_Test(*label) in self._all_labels for label in _LABEL.findall(plain))

    @cached_property
    def _all_labels(self) -> set[_Test]:
        return {label for element in self._document.elements for label in self._labels_of(element)}

    def _declarations(self, text: str) -> list[_Declaration]:
        self._budget.spend(limits.STYLE_STEPS, text.count(";") + 1)
        found = []
        for declaration in text.split(";"):
            name, _, value = declaration.partition(":")
            name = name.strip().lower()
            if name in self._wanted and value.strip():
                value, important, _ = value.partition("!")
                found.append(_Declaration(name, value.strip(), bool(important)))
        return found

    def _add(self, selector: str, order: int, declarations: list[_Declaration]) -> None:
        if selector.endswith((":hover", ":focus", ":active")):
            return
        limits.VALUE_LENGTH.check(len(selector))
        try:
            tests = tuple(reversed(list(_parse_selector(selector))))
        except ArtworkError:
            if self._may_match(selector):
                raise
            return
        self._budget.spend(limits.STYLE_STEPS, 4 * len(tests))
        kinds = [test.kind for test in tests]
        limits.NESTING.check(kinds.count(" "))
        classes = sum(map(kinds.count, (".", "[", ":root")))
        rule = _Rule((kinds.count("#"), classes, kinds.count(""), order), tests, declarations)
        self._rules[tests[0] if tests[0].kind in ("", ".", "#") else _Test("*")].append(rule)

    def _labels_of(self, element: Element) -> frozenset[_Test]:
        if element not in self._labels:
            classes = element.attributes.get("class", "").split()
            self._budget.spend(limits.STYLE_STEPS, len(classes))
            own = _Test("", element.tag), _Test("#", element.attributes.get("id", ""))
            self._labels[element] = frozenset((*own, *(_Test(".", name) for name in classes)))
        return self._labels[element]

    def _matches(self, tests: tuple[_Test, ...], element: Element) -> bool:
        self._budget.spend(limits.STYLE_STEPS, len(tests))
        for index, test in enumerate(tests):
            if test.kind == " ":
                return any(self._matches(tests[index + 1 :], up) for up in _ancestors(element))
            if test.kind == ">" and element.parent:
                element = element.parent
            elif not self._passes(test, element):
                return False
        return True

    def _passes(self, test: _Test, element: Element) -> bool:
        if test.kind == "[":
            value = element.attributes.get(test.name)
            return value is not None and test.value in (None, value)
        if test.kind == ":root":
            return element.parent is None
        return test.kind == "*" or test in self._labels_of(element)


def _parse_selector(selector: str) -> Iterator[_Test]:
    position = 0
    while True:
        match = _TEST.match(selector, position)
        if not match:
            raise _unsupported_css("selector", selector)
        if match["attribute"]:
            yield _Test("[", match["attribute"], match["value"] and match["value"].strip("'\""))
        else:
            yield _Test(match["kind"], match["name"]) if match["name"] else _Test(match[0])
        position = match.end()
        if position == len(selector):
            return
        if combinator := _COMBINATOR.match(selector, position):
            yield _Test(combinator[0].strip() or " ")
            position = combinator.end()


def _ancestors(element: Element) -> Iterator[Element]:
    while element.parent:
        element = element.parent
        yield element


def _unsupported_css(what: str, text: str) -> ArtworkError:
    return ArtworkError(
        f"It uses the CSS {what} {quoted(text[:99])}, which is not supported.",
        "Export it with presentation attributes or inline styles.",
    )
