"""The commands `rate`, `difficulty`, `explain` and `hint`."""

from functools import partial

from cydoku._cli.commands.base import BaseCommand
from cydoku._cli.commands.option import Option
from cydoku._core import kinds
from cydoku._core.types import LEVELS
from cydoku._explain.hint import Hint
from cydoku._explain.jobs import Rate, Reasoning


class RateCommand(BaseCommand):
    summary = f"print each puzzle's level: {', '.join(LEVELS)}"
    examples = ("puzzles.txt",)
    job, column, done, kind = Rate, "level", "rated", kinds.LEVEL


class DifficultyCommand(BaseCommand):
    summary = "print each puzzle's rating on Sudoku Explainer's scale, 1.0 to about 12"
    examples = ("puzzles.txt", "sudoku.csv --keep -o rated.csv")
    job, column, done, kind = Reasoning, "difficulty", "rated", kinds.Rating()


class ExplainCommand(BaseCommand):
    summary = "solve puzzles step by step, giving the reasons"
    examples = ("puzzle.txt", "puzzle.txt -o steps.html", "puzzles.txt --brief -o traces.parquet")
    job, column, done = staticmethod(partial(Reasoning, wants_steps=True)), "steps", "explained"
    kind = kinds.Steps()
    job_options = (
        Option("--brief", "only what each step does, without words", action="store_true"),
    )


class HintCommand(BaseCommand):
    summary = "print the steps up to each board's next digit"
    examples = ("board.txt", "board.txt --format pretty    # with the candidates")
    job, column, done, kind = Hint, "steps", "hinted", kinds.Steps()
