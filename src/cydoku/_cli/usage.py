"""Help, usage errors and unusual spellings of the options, by argparse."""

from __future__ import annotations

import argparse

from cydoku import __version__
from cydoku._cli.options import COMMANDS, options_of
from cydoku._engines.kernel import VARIANT

_EXIT_STATUS = """exit status:
  0 all answered; 1 some puzzle has no answer (check: a wrong one);
  2 bad input, bad usage or an I/O error; 130 interrupted"""


def _epilog(examples: list[str]) -> str:
    return "examples:\n" + "".join(f"  cydoku {line}\n" for line in examples) + "\n" + _EXIT_STATUS


def top_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cydoku",
        description="A very fast Sudoku solver. `cydoku COMMAND --help` gives the options.",
        epilog=_epilog([COMMANDS[name][1] for name in ("solve", "count", "generate", "dedupe")]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"cydoku {__version__} ({VARIANT})")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (summary, *_) in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def command_parser(name: str) -> argparse.ArgumentParser:
    summary, *examples = COMMANDS[name]
    parser = argparse.ArgumentParser(
        prog=f"cydoku {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=_epilog(examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or a later option could break what users have typed
    )
    for option, keywords in options_of(name).items():
        parser.add_argument(*(["-o", option] if option == "--output" else [option]), **keywords)
    return parser
