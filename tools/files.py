"""The same puzzles in each layout of file, for the tools and the benchmarks."""

import json

import cydoku


def _rows(grid):
    return [grid[start : start + 9] for start in range(0, 81, 9)]


def _board(grid):
    return [[int(cell) for cell in row] for row in _rows(grid.replace(".", "0"))]


def _record(number, puzzle, solution):
    return json.dumps({"id": number, "puzzle": puzzle, "solution": solution})


def _nested(number, puzzle, solution):
    return json.dumps({"id": number, "data": {"board": _board(puzzle), "answer": _board(solution)}})


# What comes first, the text for a number, a puzzle and its solution, and what comes last.
LAYOUTS = {
    "lines": ("", lambda n, p, s: f"{p}\n", ""),
    "blocks": ("", lambda n, p, s: "\n".join(_rows(p)) + "\n", ""),
    "spaced": ("", lambda n, p, s: "\n".join(map(" ".join, _rows(p))) + "\n", ""),
    "csv": ("id,puzzle,solution\n", lambda n, p, s: f"{n},{p},{s}\n", ""),
    "jsonl": ("", lambda *entry: _record(*entry) + "\n", ""),
    "nested-jsonl": ("", lambda *entry: _nested(*entry) + "\n", ""),
    "json": ("[", lambda n, p, s: (", " if n else "") + _record(n, p, s), "]"),
    "xml": ("<games>\n", lambda n, p, s: f'<game data="{p}"/>\n', "</games>\n"),
}


def _word(rng):
    return "".join(rng.choices("qrstuvwyz", k=rng.randint(3, 9)))


def _titled(rng, puzzle):
    rows = [row + " " * rng.randint(0, 2) for row in _rows(puzzle)]
    return "\n".join([f"{_word(rng)} {_word(rng)}", *rows, ""])


# A header, and a random text for a puzzle.
UNLIKE = {
    "lines": ("", lambda rng, p: f"{_word(rng)} {_word(rng)} {p}\n"),
    "csv": ("note,puzzle\n", lambda rng, p: f'"{_word(rng)}\n{_word(rng)}",{p}\n'),
    "jsonl": ("", lambda rng, p: json.dumps({_word(rng): _word(rng), "puzzle": p}) + "\n"),
    "blocks": ("", _titled),
}


def write(path, layout, puzzles, count):
    """So many puzzles, going round the given strings."""
    first, entry, last = LAYOUTS[layout]
    solutions = cydoku.solve_many(puzzles).values
    entries = [entry(n + 1, *pair) for n, pair in enumerate(zip(puzzles, solutions, strict=True))]
    with open(path, "w", encoding="utf-8") as file:
        file.write(first + entry(0, puzzles[0], solutions[0]))
        file.writelines(entries[number % len(entries)] for number in range(1, count))
        file.write(last)
