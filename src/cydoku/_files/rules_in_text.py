"""Notices rules in text that is not read as rules: titles, remarks, prose and descriptions.

Which grids such rules are for, and what exactly they say, is not certain. So they are refused, and
the grid is never solved as a plain one. Words about the rules of plain Sudoku name none.
"""

import re
from itertools import pairwise

from cydoku._core.errors import ReadingFault
from cydoku._files.field_names import RULE_FIELDS, names_description, names_rules, names_variant
from cydoku._files.record_template import Keywords
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import encode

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

# Whatever `mentions_rules` finds in one line has one of these. So a record template passes only
# over text that has none, and leaves the rest to Python.
KEYWORDS = Keywords({
    *_CLEAR_NAMES, *_OTHER_NAMES, *RULE_FIELDS - {"xv", "extrarule", "extraregion"},
    *("rule", "variant", "type:", "xv:", "dokux", "xsudo", "xvsud"),
})  # fmt: skip

# The patterns are compiled on first use, since most files have no keyword.

# A line that starts with a label, as "**Rules:** diagonal" does, or an item, as "- diagonal" is.
_LABELLED_LINE = r"""(?mx) ^[ \t*"]{0,99}
    (?: (?:-\ {1,9})? ([a-z][\w-]{0,20}) [ *]{0,9} [:=] | -\ (?=[a-z]) )
    (.*)"""
# A label anywhere, with a short value. It matches `7.2 rules: diagonal` and `{"rule": "cage",`.
_LABELLED_VALUE = r"""\b([a-z][\w-]{0,20})["' *]{0,9}[:=](?=([^,;\t\n}]{1,200}))"""
# A value that turns a rule on. It matches ` [{"sum": 7` and ` true`, but not ` []` or ` false`.
_LIST_OR_TRUE = r"""\s*(\[\s*[^\s\]]|["']?(true|yes)\W*$)"""
# Such a phrase is found in "Digits on the diagonals differ", but not in "with no diagonal".
_VARIANT_IN_PROSE = r"""(?x) (?<!no\ ) \b
    (diagonal|knight|king|cage|thermo|arrow|consecutive|jigsaw|irregular|kropki)"""
# It matches the start of "anti_knight", "AntiKing" and "little killer", whose names have a hyphen.
_FIRST_HALF_OF_NAME = r"""(?x) \b (anti|non|little|disjoint|even|odd|greater) [ _/]?
    (?=k|consec|group|odd|even|than)"""
_COMMENT = r"(?m)^[ \t]{0,99}(#(?!\d)|//).*"  # It matches "# easy", but not "#17 Killer".
_END_OF_PHRASE = r"[,;|\t\n()]|\s-\s"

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
_PLAIN_PHRASES = r"""(?x) \d\ ?[x\xd7]\ ?\d
    | \b ((do|does|may|can)\ )? (no|not|never|without|cannot) (\ digits?|\ be)? \ repe\w+"""


def refuse_labelled_rules(text: str, spec: BoardSpec, line: int = 0) -> None:
    """Raise ReadingFault if a text gives rules, unless the call has some: they are those."""
    if expects_no_rules(spec) and has_labelled_rules(text):
        raise ReadingFault(UNREAD_RULES, line)


def expects_no_rules(spec: BoardSpec) -> bool:
    """Say whether the grids would be solved as plain ones, if they have no rules of their own."""
    return not (spec.rules or spec.is_answer)


def has_keyword(text: str) -> bool:
    """Say quickly whether a text could mention any rule."""
    return KEYWORDS.occur_in(encode(text))


def mentions_rules(text: str) -> bool:
    """Say whether a text gives rules under a label, or names a variant."""
    return has_labelled_rules(text) or names_a_variant(text)


def names_a_variant(text: str) -> bool:
    """Find a title such as "Sudoku X" or "Type: killer", which only a variant can bear."""
    if not has_keyword(text):
        return False
    text = re.sub(_COMMENT, "", text.lower())
    labelled = re.findall(_LABELLED_VALUE, text)
    described = [value for label, value in labelled if names_description(label)]
    return any(map(_is_name_of_variant, [*re.split(_END_OF_PHRASE, text), *described]))


def has_labelled_rules(text: str) -> bool:
    """Find the likes of `Rules: anti-knight`, `"variant": "killer"` and YAML's `cages:`."""
    if "- " not in text and not has_keyword(text):
        return False
    text = re.sub(_COMMENT, "", text.lower())
    for label, value in re.findall(_LABELLED_LINE, text):
        if label in ("", "rules", "constraints"):
            if are_names_of_rules(value) or (label and re.search(_VARIANT_IN_PROSE, value)):
                return True
        elif names_rules(label) and not re.search(r"[\w\[-]", value):  # Its list stands below.
            return True
    return any(_is_value_of_rules(*pair) for pair in re.findall(_LABELLED_VALUE, text))


def _is_value_of_rules(label: str, value: str) -> bool:
    """Recognise `cages: [...]`, `diagonal: true` and `variant: killer`."""
    if names_rules(label) and re.match(_LIST_OR_TRUE, value):
        return True
    return (label in ("rules", "constraints") or names_variant(label)) and are_names_of_rules(value)


def _words_of(text: str) -> list[str]:
    """Split "AntiKnight_Sudoku" into "anti-knight" and "sudoku"."""
    text = re.sub(_FIRST_HALF_OF_NAME, r"\1-", text.lower())
    return re.findall(r"\w[\w-]*", re.sub("[_-]?sudokus?[_-]?", " sudoku ", text))


def _is_name_of_variant(phrase: str) -> bool:
    """Recognise "Killer 12" and "Solve this thermo Sudoku", but not "Symmetry: diagonal"."""
    words = _words_of(phrase)
    # In a sentence, an x beside "Sudoku" is more likely to be a blank.
    names = _CLEAR_NAMES | _OTHER_NAMES | ({"x", "xv"} if len(words) <= 4 else set())
    for one, other in pairwise(words):
        if (one == "sudoku" and other in names) or (other == "sudoku" and one in names):
            return True
    rest = {word for word in words if word[0].isalpha()} - _BESIDE_NAMES - _BESIDE_TITLES
    return bool(rest & _CLEAR_NAMES) and rest <= names | {"sudoku"}


def are_names_of_rules(text: str) -> bool:
    """Recognise `Sudoku X` and `classic and anti_knight`, but not `classic`."""
    from cydoku._variants.catalogue import RULES

    words = {*_words_of(text)} - _BESIDE_NAMES - {"sudoku"}
    return bool(words) and words <= RULES.keys() | _CLEAR_NAMES | _OTHER_NAMES | {"xv"}


def states_plain_rules(text: str) -> bool:
    """Say whether a text states plain Sudoku and no more, as "Normal sudoku rules apply" does."""
    words = re.findall(r"[^\W\d]+", re.sub(_PLAIN_PHRASES, " ", text.lower()))
    singulars = {word.removesuffix("s") for word in words}
    return singulars <= _PLAIN_WORDS and not singulars.isdisjoint(_FOR_BOXES)
