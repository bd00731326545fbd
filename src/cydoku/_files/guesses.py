"""What the reader has guessed about one input, for `--stats` to show."""

from __future__ import annotations

from cydoku._core.alphabets import name_of_alphabet
from cydoku._core.geometry import USUAL, Geometry
from cydoku._core.puzzles import Puzzles


class Guesses:
    """The choices that were made, each under the name of the option that would make it."""

    def __init__(self) -> None:
        self.containers: list[str] = []  # what the file's signatures show, from the outside in
        self.options: dict[str, str] = {}
        self._symbols: dict[Geometry, str] = {}  # for each geometry that has occurred

    def note_chunk(self, chunk: Puzzles) -> None:
        """Note the size of some puzzles, and the symbols of the first of that size."""
        if chunk.geometry not in self._symbols and not chunk.are_malformed():
            first = next(index for index in range(chunk.size) if not chunk.problem(index))
            alphabet = chunk.style_of(first)[3]
            self._symbols[chunk.geometry] = name_of_alphabet(alphabet, chunk.geometry.side)

    def describe(self) -> str:
        """Return words such as "read as gzip, with --input-format csv --column quiz --size 9"."""
        from shlex import quote

        options = self.options | self._options_for_boards()
        parts = [f"as {', '.join(self.containers)}"] if self.containers else []
        if options:
            words = [f"{name} {quote(value)}" for name, value in options.items()]
            parts.append(f"with {' '.join(words)}")
        return f"read {', '.join(parts)}" if parts else ""

    def _options_for_boards(self) -> dict[str, str]:
        options, geometries, symbols = {}, [*self._symbols], {*self._symbols.values()}
        if sides := {geometry.side for geometry in geometries}:
            side = geometries[0].side
            options["--size"] = str(side) if sides == {side} and side in USUAL else "any"
        if len(geometries) == 1 and geometries[0].has_unusual_boxes:
            options["--box"] = str(geometries[0])
        if len(symbols) == 1:
            options["--symbols"] = symbols.pop()
        return options
