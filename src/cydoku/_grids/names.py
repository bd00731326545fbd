"""The headings, keys and labels that say what a field holds."""

import re
from functools import lru_cache

_PUZZLES = {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions"}
_ANSWERS = ("solution", "answer", "solved", "completion")
_REPLIES = ("response", "output", "reply", "prediction", "guess", "attempt", "assistant")
_RULES = {  # without separators, and in the singular if that is likely to mean a rule
    *("rules", "constraints", "regions", "diagonal", "inequalities", "jigsaw", "extraregion"),
    *("cage", "killercage", "cagesum", "thermometer", "thermo", "arrow", "kropki", "renban"),
    *("antiknight", "antiking", "nonconsecutive", "windoku", "disjointgroup"),
}


def _words_of(name: str) -> list[str]:
    return re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def names_puzzle(name: str) -> bool:
    return name.strip().lower() in _PUZZLES


def names_answer(name: str) -> bool:
    """As `Solutions`, `model_answer` and `solvedBoard` do, but not `unsolved` or `not_solved`."""
    if not any(word in name.lower() for word in _ANSWERS):
        return False
    words = _words_of(name)
    return any(word.startswith(_ANSWERS) for word in words) and not {"un", "not", "no"} & {*words}


def names_reply(name: str) -> bool:
    """A model's, which need not hold any grid."""
    return any(word.removesuffix("s") in _REPLIES for word in _words_of(name)[-1:])


@lru_cache(256)
def names_rules(name: str) -> bool:
    """As `Cages`, `killer_cages` and `isDiagonal` do, but not `num_cages`."""
    bare = re.sub(r"[\s_-]", "", name.lower()).removeprefix("is")
    return bare in _RULES or bare.removesuffix("s") in _RULES


def names_variant(name: str) -> bool:
    """Such a field may name rules; but it may as well hold "classic", a number or a grid."""
    return name.strip().lower() in ("variant", "variants")


def bears_on_rules(name: str, value: object) -> bool:
    return names_rules(name) or (names_variant(name) and not str(value).isdecimal())
