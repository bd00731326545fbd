"""The headings, keys and labels that say what a field holds."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

_PUZZLES = {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions"}
_ANSWERS = ("solution", "answer", "solved", "completion")
_REPLIES = ("response", "output", "reply", "prediction", "guess", "attempt", "assistant")
# The next two have no separators, and the singular if that is likely to mean the same.
RULE_FIELDS = {
    *("rules", "extrarule", "constraints", "regions", "extraregion", "regionmap", "jigsaw"),
    *("diagonal", "antiknight", "antiking", "nonconsecutive", "windoku", "disjointgroup"),
    *("cage", "killercage", "cagesum", "littlekiller", "sandwich", "sandwichsum", "xsum"),
    *("thermometer", "thermo", "arrow", "renban", "whisper", "germanwhisper", "palindrome"),
    *("kropki", "kropkidot", "whitedot", "blackdot", "xv", "inequalities"),
}
_VARIANT_FIELDS = {
    *("variant", "variantname", "varianttype", "sudokuvariant", "sudokutype", "rule", "constraint")
}
_DESCRIPTIONS = {"type", "kind", "category", "tag", "title", "name", "mode", "description"}
# It matches `rulez`, `ru1es` and `extra_constraints`, but not `value`.
_LIKE_RULES = r"""(?x) rule | constraint
    | ^( .?ules | r.?les | ru.?es | rul.?s  # A letter is changed or lost,
       | r.ules | ru.les | rul.es )$        # or one is added.
"""


def _words_of(name: str) -> list[str]:
    """Split `solvedBoard` or `solved_board` into "solved" and "board"."""
    return re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def names_puzzle(name: str) -> bool:
    """Recognise `puzzle`, `Quizzes` and `question`."""
    return name.strip().lower() in _PUZZLES


def names_answer(name: str) -> bool:
    """Recognise `Solutions`, `model_answer` and `solvedBoard`, but not `not_solved`."""
    if not any(word in name.lower() for word in _ANSWERS):
        return False
    words = _words_of(name)
    return any(word.startswith(_ANSWERS) for word in words) and not {"un", "not", "no"} & {*words}


def names_reply(name: str) -> bool:
    """Recognise a field for a model's reply, such as `model_output`, which may have no grid."""
    return any(word.removesuffix("s") in _REPLIES for word in _words_of(name)[-1:])


@lru_cache(256)
def bare_name(name: str) -> str:
    """Drop letter case, separators, and the suffix that `--keep` gives to a name that is taken."""
    return re.sub(r"_\d+$|[\s_-]", "", name.lower())


def _is_among(name: str, names: set[str]) -> bool:
    bare = bare_name(name).removeprefix("is")
    return bare in names or bare.removesuffix("s") in names


@lru_cache(256)
def names_rules(name: str) -> bool:
    """Recognise `Cages`, `killer_cages` and `isDiagonal`, but not `num_cages`."""
    return _is_among(name, RULE_FIELDS)


@lru_cache(256)
def names_variant(name: str) -> bool:
    """Recognise `variant` or `sudoku_type`, which may name rules, or hold "classic" or a number."""
    return _is_among(name, _VARIANT_FIELDS) and not names_rules(name)


@lru_cache(256)
def names_description(name: str) -> bool:
    """Say whether a field's free text may give a variant away, as a `title` or a `type` can.

    A name that resembles `rules` counts too, since it may be that name with a typing error.
    """
    if names_rules(name) or names_variant(name):
        return False
    last_word = "".join(_words_of(name)[-1:])
    return _is_among(last_word, _DESCRIPTIONS) or bool(re.search(_LIKE_RULES, name.lower()))


@lru_cache(256)
def names_box(name: str) -> bool:
    return bare_name(name) == "box"


def names_credit(name: object) -> bool:
    """Recognise `Title` and `author`."""
    return str(name).strip().lower() in ("title", "author")


def credits_in(fields: Iterable[tuple[Any, Any]]) -> dict[str, str]:
    """Return the title and the author among a record's names and values, with "" for a null."""
    return {
        name.strip().lower(): " ".join(str(value).split()) if isinstance(value, (str, int)) else ""
        for name, value in fields
        if names_credit(name)
    }
