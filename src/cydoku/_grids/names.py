"""The headings, keys and labels that say what a field holds."""

import re
from functools import lru_cache

_PUZZLES = {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions"}
_ANSWERS = ("solution", "answer", "solved", "completion")
_REPLIES = ("response", "output", "reply", "prediction", "guess", "attempt", "assistant")
_RULES = {
    *("rules", "constraints", "cages", "killercage", "regions", "extraregion", "jigsaw"),
    *("thermometer", "thermometers", "thermos", "arrow", "arrows", "diagonals", "inequalities"),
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
    return name.strip().lower() in _RULES
