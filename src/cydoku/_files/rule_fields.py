"""The fields beside a record's puzzle that change what it means: its rules, and its boxes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from cydoku._core.geometry import Geometry
from cydoku._files.field_names import (
    bare_name,
    names_box,
    names_description,
    names_rules,
    names_variant,
)
from cydoku._files.rules_in_text import (
    are_names_of_rules,
    has_keyword,
    mentions_rules,
    states_plain_rules,
)

Path = tuple[str | int, ...]  # the keys and places that lead to a value
Fields = dict[Path, Any]

_NO_RULES = {"", "[]", "{}", "0", "false", "no", "none", "null"}  # as a table has them


def key_of(path: Path) -> str:
    """Return the last key, without any places in a list after it. A bare list has descriptions."""
    for key in reversed(path):
        if isinstance(key, str):
            return key
    return "description"


def bears_on_rules(key: str, value: Any) -> bool:
    """Say whether a field is rules or a box's shape, or has words that name a variant."""
    if names_description(key) or (_is_json_of_rules(value) and not names_rules(key)):
        return isinstance(value, str) and has_keyword(value) and mentions_rules(value)
    if names_box(key):
        return box_in(value) is not None
    return names_rules(key) or (names_variant(key) and not str(value).isdecimal())


def _is_json_of_rules(value: Any) -> bool:
    return isinstance(value, str) and value.startswith('[{"rule"')


def rule_fields(fields: Mapping[Path, Any]) -> Fields:
    """Return the fields that bear on a record's rules."""
    return {path: one for path, one in fields.items() if path and bears_on_rules(key_of(path), one)}


def with_outer(fields: Fields, outer: Fields) -> Fields:
    """Add the fields that stand round a record. Where it has the same key, both count."""
    merged = dict(fields)
    for path, value in outer.items():
        while merged.setdefault(path, value) != value:
            path = ("outer", *path)
    return merged


def box_in(value: Any) -> Geometry | None:
    """Read a box's rows and columns from "3x2" or [3, 2]."""
    if isinstance(value, (list, tuple)) and len(value) == 2:
        value = f"{value[0]}x{value[1]}"
    if isinstance(value, str) and (found := re.fullmatch(r" ?(\d\d?) ?[xX\xd7] ?(\d\d?) ?", value)):
        return Geometry(int(found[1]), int(found[2]))
    return None


class RuleFields:
    """What the fields of one record say about its rules."""

    def __init__(self, fields: Mapping[Path, Any]) -> None:
        self.own: list[Any] = []  # the rules that can be read
        self.foreign = ""  # the name of a field that has rules in another form
        self.box: Geometry | None = None
        self._others: Fields = {}
        for path, value in fields.items():
            key = key_of(path)
            if not (names_rules(key) or names_box(key)):
                self._others[path] = value
            elif bears_on_rules(key, value) and value:
                self._add(key, path, value)

    def naming(self) -> str:
        """Return the name of a field that names a variant, whose rules must then be somewhere.

        Searching titles is slow, and so is left until a record has proved to have no rules.
        """
        for path, value in reversed(rule_fields(self._others).items()):
            text, is_for_variant = str(value), names_variant(key_of(path))
            if value and (not is_for_variant or are_names_of_rules(text) or mentions_rules(text)):
                return name_of(path)
        return ""

    def are_any(self) -> bool:
        return bool(self.own or self.foreign or self.naming())

    def _add(self, key: str, path: Path, value: Any) -> None:
        """Sort one field: it has boxes, or rules that can be read, or rules that cannot."""
        from cydoku._files.variant_formats import listed_rules

        if names_box(key):
            self.box = self.box or box_in(value)
        elif bare_name(key) == "rules" and (listed := listed_rules(value)) is not None:
            self.own += [rule for rule in listed if rule not in self.own] if self.own else listed
        elif str(value).strip().lower() not in _NO_RULES:
            is_plain = bare_name(key) == "rules" and states_plain_rules(str(value))
            self.foreign = self.foreign if is_plain else self.foreign or name_of(path)


def name_of(path: Path) -> str:
    """Return a field's name as messages give it, such as "meta.rules"."""
    return ".".join(map(str, path))
