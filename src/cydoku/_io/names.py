"""The headings, keys and labels that say which grid is the puzzle, and which its answer."""

PUZZLE_NAMES = ("puzzle", "puzzles", "quizzes", "quiz", "question", "questions")
ANSWER_WORDS = ("solution", "answer", "solved", "completion")
MISSING_VALUES = (
    *("na", "nan", "n/a", "null", "none"),
    *("#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!", "#spill!"),
)


def names_answer(name: str) -> bool:
    """As `Solutions`, `model_answer` and `solvedBoard` do, but not `unsolved`."""
    lower = name.lower()
    for word in ANSWER_WORDS:
        start = lower.find(word)
        if start == 0 or (start > 0 and not name[start - 1 : start + 1].isalpha()):
            return True
        if start > 0 and name[start - 1].islower() and name[start].isupper():
            return not lower[:start].endswith("un")
    return False
