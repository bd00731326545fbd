"""Notices rules in text that is not read as rules: titles, remarks, prose and descriptions.

Which grids such rules are for, and what exactly they say, is not certain. So they are refused, and
the grid is never solved as a plain one. Words about the rules of plain Sudoku name none.
"""

import re
from itertools import pairwise

from cydoku._core.errors import ReadingFault
from cydoku._files.names import RULE_FIELDS, names_description, names_rules, names_variant
from cydoku._files.stencil import Keywords
from cydoku._parse.characters import encode
from cydoku._parse.form import Form

UNREAD_RULES = (
    "rules in plain text are not read; give them with --rule (rules= in Python), or in a record"
)

# These name a variant even where they stand alone, as a title or a remark.
_CLEAR_NAMES = {
    *("killer", "little-killer", "jigsaw", "squiggly", "diagonal", "windoku", "hyper", "kropki"),
    *("anti-knight", "anti-king", "non-consecutive", "disjoint-groups", "thermo", "renban"),
    *("even-odd", "odd-even", "greater-than"),
}
# These are ordinary words too, so they count only beside "Sudoku" or under a label.
_OTHER_NAMES = {
    *("irregular", "samurai", "consecutive", "thermometer", "whisper", "whispers", "arrow"),
    *("sandwich", "skyscraper", "palindrome"),
}
_BESIDE_NAMES = {"and", "classic", "normal", "standard"}
_BESIDE_TITLES = {"puzzle", "puzzles", "grid", "no", "daily", "easy", "medium", "hard", "expert"}

# Whatever `tells_rules` finds in one line has one of these. So a stencil passes only over text that
# has none, and leaves the rest to Python.
KEYWORDS = Keywords({
    *_CLEAR_NAMES, *_OTHER_NAMES, *RULE_FIELDS - {"xv", "extrarule", "extraregion"},
    *("rule", "variant", "type:", "xv:", "dokux", "xsudo", "xvsud"),
})  # fmt: skip

# A line that starts with a label, as "**Rules:** diagonal" does, or an item, as "- diagonal" is.
_LABELLED_LINE = re.compile(
    r"""(?mx) ^[ \t*"]{0,99}
    (?: (?:-\ {1,9})? ([a-z][\w-]{0,20}) [ *]{0,9} [:=] | -\ (?=[a-z]) )
    (.*)"""
)
# A label anywhere, with a short value. It matches `7.2 rules: diagonal` and `{"rule": "cage",`.
_LABELLED_VALUE = re.compile(r"""\b([a-z][\w-]{0,20})["' *]{0,9}[:=](?=([^,;\t\n}]{1,200}))""")
# Such a phrase is found in "Digits on the diagonals differ", but not in "with no diagonal".
_VARIANT_IN_PROSE = re.compile(
    r"(?<!no )\b(diagonal|knight|king|cage|thermo|arrow|consecutive|jigsaw|irregular|kropki)"
)
# It matches the start of "anti_knight", "AntiKing" and "little killer", whose names have a hyphen.
_FIRST_HALF_OF_NAME = re.compile(
    r"\b(anti|non|little|disjoint|even|odd|greater)[ _/]?(?=k|consec|group|odd|even|than)"
)
_COMMENT = re.compile(r"(?m)^[ \t]{0,99}(#(?!\d)|//).*")
_END_OF_PHRASE = re.compile(r"[,;|\t\n()]|\s-\s")

# All the words that it takes to state the rules of plain Sudoku, in the singular.
_PLAIN_WORDS = {
    *("normal", "standard", "classic", "regular", "usual", "ordinary", "plain", "basic", "sudoku"),
    *("rule", "apply", "applie", "only", "fill", "place", "put", "enter", "complete", "grid"),
    *("digit", "number", "cell", "empty", "row", "column", "box", "boxe", "block", "subgrid"),
    *("each", "every", "all", "once", "exactly", "contain", "appear", "ha", "have", "must"),
    *("the", "a", "and", "or", "in", "into", "of", "to", "from", "with", "so", "that", "through"),
    *("such", "per", "unique", "distinct", "different", "it"),
}
_FOR_BOXES = {"sudoku", "normal", "standard", "classic", "box", "boxe", "block", "subgrid"}
# Phrases whose words would mean something else on their own: "3 x 3", and "do not repeat".
_PLAIN_PHRASES = re.compile(
    r"\d ?[x\xd7] ?\d|\b((do|does|may|can) )?(no|not|never|without|cannot)( digits?| be)? repe\w+"
)


def refuse_labelled_rules(text: str, form: Form, line: int = 0) -> None:
    """Raise ReadingFault if a text gives rules, unless the call has some: they are those."""
    if expects_no_rules(form) and has_labelled_rules(text):
        raise ReadingFault(UNREAD_RULES, line)


def expects_no_rules(form: Form) -> bool:
    return not (form.rules or form.is_answer)


def has_keyword(text: str) -> bool:
    return KEYWORDS.occur_in(encode(text))


def tells_rules(text: str) -> bool:
    return has_labelled_rules(text) or names_a_variant(text)


def names_a_variant(text: str) -> bool:
    """Find a title such as "Sudoku X" or "Type: killer", which only a variant can bear."""
    if not has_keyword(text):
        return False
    text = _COMMENT.sub("", text.lower())
    labelled = _LABELLED_VALUE.findall(text)
    described = [value for label, value in labelled if names_description(label)]
    return any(map(_is_name_of_variant, [*_END_OF_PHRASE.split(text), *described]))


def has_labelled_rules(text: str) -> bool:
    """Find the likes of `Rules: anti-knight`, `"variant": "killer"` and YAML's `cages:`."""
    if "- " not in text and not has_keyword(text):
        return False
    text = _COMMENT.sub("", text.lower())
    for label, value in _LABELLED_LINE.findall(text):
        if label in ("", "rules", "constraints"):
            if are_names_of_rules(value) or (label and _VARIANT_IN_PROSE.search(value)):
                return True
        elif names_rules(label) and not re.search(r"[\w\[-]", value):  # Its list stands below.
            return True
    return any(_is_value_of_rules(*pair) for pair in _LABELLED_VALUE.findall(text))


def _is_value_of_rules(label: str, value: str) -> bool:
    if names_rules(label) and re.match(r"""\s*(\[\s*[^\s\]]|["']?(true|yes)\W*$)""", value):
        return True
    return (label in ("rules", "constraints") or names_variant(label)) and are_names_of_rules(value)


def _words_of(text: str) -> list[str]:
    """Split "AntiKnight_Sudoku" into "anti-knight" and "sudoku"."""
    text = _FIRST_HALF_OF_NAME.sub(r"\1-", text.lower())
    return re.findall(r"\w[\w-]*", re.sub("[_-]?sudokus?[_-]?", " sudoku ", text))


def _is_name_of_variant(phrase: str) -> bool:
    """It does in "Killer 12" and "Solve this thermo Sudoku", but not in "Symmetry: diagonal"."""
    words = _words_of(phrase)
    # In a sentence, an x beside "Sudoku" is more likely to be a blank.
    names = _CLEAR_NAMES | _OTHER_NAMES | ({"x", "xv"} if len(words) <= 4 else set())
    for one, other in pairwise(words):
        if (one == "sudoku" and other in names) or (other == "sudoku" and one in names):
            return True
    rest = {word for word in words if word[0].isalpha()} - _BESIDE_NAMES - _BESIDE_TITLES
    return bool(rest & _CLEAR_NAMES) and rest <= names | {"sudoku"}


def are_names_of_rules(text: str) -> bool:
    """As `Sudoku X` and `classic and anti_knight` are, but not `classic`."""
    from cydoku._variants.catalogue import RULES

    words = {*_words_of(text)} - _BESIDE_NAMES - {"sudoku"}
    return bool(words) and words <= RULES.keys() | _CLEAR_NAMES | _OTHER_NAMES | {"xv"}


def states_plain_rules(text: str) -> bool:
    """Say whether a text states plain Sudoku and no more, as "Normal sudoku rules apply" does."""
    words = re.findall(r"[^\W\d]+", _PLAIN_PHRASES.sub(" ", text.lower()))
    singulars = {word.removesuffix("s") for word in words}
    return singulars <= _PLAIN_WORDS and not singulars.isdisjoint(_FOR_BOXES)
