"""A parser of options that suggests what a mistyped word may have meant."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from functools import partial
from typing import Any, NoReturn

from cydoku._cli import terminal
from cydoku._core.errors import printable

_HEADINGS = ("positional arguments", "options", "book", "input", "boards", "output", "running")
_EXIT_STATUS = """exit status:
  0 all answered; 1 some puzzle has no answer (check: a wrong one);
  2 bad input, bad usage or an I/O error"""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a suggestion for the end of a message, or "" if nothing is close."""
    from difflib import get_close_matches

    by_stem = {name.lstrip("-").lower(): name for name in known}
    stem = word.lstrip("-").lower()
    close = [name for name in by_stem if len(stem) > 1 and name.startswith(stem)]
    close = close or get_close_matches(stem, by_stem, 1, 0.7)
    return f"; did you mean {' or '.join(by_stem[name] for name in close)}?" if close else ""


class Parser(argparse.ArgumentParser):
    """A parser whose help is in groups, and whose refusals are one line."""

    def __init__(self, name: str, usage: str, description: str, examples: list[str]) -> None:
        listed = "".join(f"  cydoku {line}\n" for line in examples)
        self._names: list[str] = []
        super().__init__(
            prog=name,
            usage=f"{name} {usage}",
            description=description,
            epilog=f"examples:\n{listed}\n{_EXIT_STATUS}",
            formatter_class=partial(
                argparse.RawDescriptionHelpFormatter, width=terminal.width() - 2
            ),
            allow_abbrev=name == "cydoku",  # or a later option could break what users have typed
            add_help=False,
        )
        # Given an argument itself, the parser makes a formatter, which takes 20 ms on Python 3.14.
        self._groups = {heading: self.add_argument_group(heading) for heading in _HEADINGS}
        self.add_argument("-h", "--help", action="help", help="show this help message and exit")

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: error: {printable(message)}\n")

    def add_argument(self, *names: str, heading: str = "options", **keywords: Any) -> Any:
        self._names += [name for name in names if name.startswith("--")]
        if "choices" in keywords:
            keywords["type"] = partial(_one_of, keywords["choices"])
        group = self._groups[heading if names[0].startswith("-") else _HEADINGS[0]]
        return group.add_argument(*names, **keywords)

    def parse_words(self, words: list[str]) -> argparse.Namespace:
        """Parse a command's words, among which files may stand before, between or after options."""
        options, others = self.parse_known_args(words)
        if not others:
            return options
        end = words.index("--") if "--" in words else len(words)
        for word in words[:end]:
            name = word.partition("=")[0]
            if word in others and name.startswith("-") and name.strip("-")[:1].isalpha():
                self.error(f"there is no option {name}{did_you_mean(name, self._names)}")
        if "files" not in options:
            return self.parse_args(words)
        # Files after options. Before Python 3.12, intermixed parsing loses a "--".
        options = self.parse_intermixed_args(words[:end])
        options.files = [*options.files, *words[end + 1 :]]
        return options


def _one_of(choices: list[str], word: str) -> str:
    if word not in choices:
        advice = did_you_mean(word, choices) or f"; the choices are {', '.join(choices)}"
        raise argparse.ArgumentTypeError(f"{word!r} is not a choice{advice}")
    return word
