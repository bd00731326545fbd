"""Other programs' variants: f-puzzles, killer strings, and the formats that are refused."""

import json
import textwrap
from urllib.parse import quote

import pytest

import cydoku
from tests.samples import EMPTY, OTHER_SOLUTION, PUZZLE, SOLUTION, lines, run
from tests.variants.checker import place
from tests.variants.samples import JIGSAW, KILLER, RECORD, SOLVED, as_csv, cells, read


def killer_strings():
    numbers, pointers = {}, {}
    steps = {(0, -1): "<", (0, 1): ">", (-1, 0): "^", (1, 0): "v"}
    for label, cage in enumerate(RECORD["rules"]):
        places = [*map(place, cage["cells"])]
        numbers |= dict.fromkeys(places, 256 * cage["sum"] + label)
        linked = {places[0]: "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[cage["sum"]]}
        for r, c in places * 5:
            for (down, right), pointer in steps.items():
                if (r + down, c + right) in linked:
                    linked.setdefault((r, c), pointer)
        pointers |= linked
    order = sorted(numbers)
    return "3x3::k:" + "".join(f"{numbers[at]}:" for at in order), "".join(map(pointers.get, order))


NUMBERS, POINTERS = killer_strings()


def test_killer_strings():
    wrapped = "\r\n".join(textwrap.wrap(NUMBERS, 75))
    assert cydoku.solve(wrapped) == cydoku.solve(POINTERS) == SOLVED
    text = lines(["# three", wrapped, f"{POINTERS} #2", PUZZLE, NUMBERS.rstrip(":"), NUMBERS])
    assert read(text) == [KILLER, KILLER, PUZZLE, KILLER, KILLER]
    assert read(as_csv([["id", "puzzle"], [1, POINTERS], [2, NUMBERS]])) == [KILLER] * 2
    assert json.loads(read(NUMBERS.replace("::", ":d:"))[0])["rules"][0] == {"rule": "diagonal"}


def fpuzzles(clues=EMPTY, **keys):
    given = [{"value": int(one), "given": True} if one != "." else {} for one in clues]
    return {"size": 9, "grid": [given[at : at + 9] for at in range(0, 81, 9)]} | keys


def compressed(text):
    """lz-string at its simplest: every character is a new one."""
    table, bits = 3, ""
    for number, character in enumerate(text):
        bits += f"{1:0{table.bit_length()}b}"[::-1] + f"{ord(character):016b}"[::-1]
        table += 1 + (number > 0)
    return packed(bits + f"{2:0{table.bit_length()}b}"[::-1] + "00000")


def packed(bits):
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    return "".join(alphabet[int(bits[at : at + 6], 2)] for at in range(0, len(bits) - 5, 6))


def upper(text):
    return [cell.upper() for cell in cells(text)]


def rule(name, text, **fields):
    return {"rule": name, "cells": cells(text), **fields}


COLUMN = " ".join(f"{row}2" for row in range(9, 0, -1))
KEYS = [
    ({"diagonal+": True, "antiking": False}, [{"rule": "diagonal", "direction": "up"}]),
    ({"nonconsecutive": True}, [{"rule": "all-given", "marks": ["white-dot"]}]),
    ({"negative": ["xv"]}, [{"rule": "all-given", "marks": ["x", "v"]}]),
    (
        {"killercage": [{"cells": upper("11 12"), "value": "7"}, {"cells": upper("21 22")}]},
        [rule("cage", "11 12", sum=7), rule("cage", "21 22")],
    ),
    (
        {"arrow": [{"cells": upper("12 11"), "lines": [upper("11 21 31"), upper("12 22 32")]}]},
        [rule("arrow", shaft, circle=cells("11 12")) for shaft in ("21 31", "22 32")],
    ),
    ({"whispers": [{"lines": [upper("11 12")]}]}, [rule("whisper", "11 12", difference=5)]),
    ({"renban": [{"lines": [upper("11 12 22 11")]}]}, [rule("renban", "11 12 22")]),
    ({"ratio": [{"cells": upper("11 12"), "value": "3"}]}, [rule("black-dot", "11 12", value=3)]),
    (
        {"xv": [{"cells": upper("11 12"), "value": "V"}, {"cells": upper("21 22"), "value": ""}]},
        [rule("v", "11 12")],
    ),
    (
        {"minimum": [{"cell": "R1C1"}, {"cell": "R1C2"}]},
        [rule("greater", pair) for pair in ("13 12", "21 11", "22 12")],
    ),
    ({"clone": [{"cells": upper("11"), "cloneCells": upper("55")}]}, [rule("equal", "11 55")]),
    (
        {"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "9"}]},
        [rule("little-killer", "13 22 31", sum=9)],
    ),
    (
        {"sandwichsum": [{"cell": "R10C2", "value": "0"}, {"cell": "R0C3"}]},
        [rule("sandwich", COLUMN, sum=0)],
    ),
    ({"skyscraper": [{"cell": "R10C2", "value": "3"}]}, [rule("skyscraper", COLUMN, count=3)]),
]


@pytest.mark.parametrize(("keys", "rules"), KEYS)
def test_the_keys_of_fpuzzles(keys, rules):
    (found,) = read(json.dumps(fpuzzles(**keys)))
    assert json.loads(found) == {"puzzle": EMPTY, "rules": rules}


def test_the_cells_and_links_of_fpuzzles():
    record = json.loads(JIGSAW)
    file = fpuzzles(record["puzzle"], title="é")
    for at, label in enumerate(record["rules"][0]["regions"]):
        file["grid"][at // 9][at % 9] |= {"region": ord(label) - ord("a")}
        file["grid"][at // 9][at % 9].setdefault("value", 1)  # a player's, and no clue
    data = compressed(json.dumps(file, ensure_ascii=False))
    links = [
        f"https://f-puzzles.com/?load={data}=",
        f"https://sudokupad.app/fpuzzles{quote(data, '')}",
    ]
    assert read(lines(links)) == read(json.dumps([file, file], indent=1)) == [JIGSAW] * 2
    assert cydoku.solve(file) == cydoku.solve(links[0]) == cydoku.solve(JIGSAW)
    assert read(json.dumps(fpuzzles(PUZZLE))) == [PUZZLE]


def test_rules_that_are_only_drawn_or_stated_give_no_answer():
    line = {"line": [{"lines": [upper("11 12")]}]}
    for file in [
        fpuzzles(ruleset="Knights"),
        fpuzzles(**line),
        fpuzzles(PUZZLE, solution=[*map(int, OTHER_SOLUTION)]),
    ]:
        result = run("solve", "--format", "jsonl", input=json.dumps(file))
        assert (result.returncode, json.loads(result.stdout)["puzzle"]) == (2, None)
        assert "probably has rules only in its" in result.stderr
        for call in cydoku.solve, cydoku.solutions, lambda one: cydoku.count(one, 2):
            with pytest.raises(cydoku.InvalidPuzzle, match="probably has rules"):
                call(read(json.dumps(file | {"line": []}))[0] if "line" not in file else file)
    assert (
        cydoku.solve(fpuzzles(PUZZLE, ruleset="Normal", solution=[*map(int, SOLUTION)])) == SOLUTION
    )
    result = run("solve", input=json.dumps(fpuzzles(PUZZLE, **line)))
    assert (result.stdout, "warning: it has drawings" in result.stderr) == (f"{SOLUTION}\n", True)
    assert cydoku.count(fpuzzles(line=[line["line"][0] | {"fromConstraint": "a"}]), 2) == 2


CLUES, LAYOUT = json.loads(JIGSAW)["puzzle"], json.loads(JIGSAW)["rules"][0]["regions"]
DIGITS = LAYOUT.translate(str.maketrans("abcdefghi", "012345678"))
REFUSED = [
    (json.dumps(fpuzzles(boxindexer=[{"cells": ["R1C1"]}])), "'boxindexer': it is not supported"),
    (json.dumps(fpuzzles(killercage=[{"cells": ["R1C1"], "value": "<10"}])), "no whole number"),
    (json.dumps(fpuzzles(arrow=[{"cells": upper("11 22"), "lines": [upper("11 12")]}])), "bent"),
    (json.dumps(fpuzzles(thermometer=[7])), "'thermometer' is not as that program writes it"),
    (f"https://f-puzzles.com/?load={compressed(json.dumps(fpuzzles()))[:-20]}", "damaged or cut"),
    ("https://f-puzzles.com/?id=abcdefg", "short link"),
    ("https://sudokupad.app/abcdefghij", "short link"),
    ("https://sudokupad.app/scl" + "N4Ig" * 30, "scl and ctc"),
    (NUMBERS[:200], "numbers, not 81"),
    ("3<" + "<" * 79, "off the grid"),
    ("3><" + ("3" + "<" * 8) * 8 + "3<<<<<", "off the grid|loop"),
    (POINTERS[:-1], "80 characters"),
    (".Cage~15~R1C1~R1C2.~R1C3_4", "Interactive Sudoku Solver"),
    ("SumoCueV1" + "=0+0" * 81, "SumoCue"),
    ("3x3k:zzzc,_aa_b,15_17_6", "Solo"),
    ("L9B" + "2tjl" * 81, "SudokuWiki"),
    *((CLUES + gap + one, "jigsaw line") for gap in ("", " ", "\n") for one in (LAYOUT, DIGITS)),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_cannot_be_read_is_refused_by_name(text, cause):
    for puzzle in text, *read(f"{text}\n"):
        with pytest.raises(cydoku.InvalidPuzzle, match=cause):
            cydoku.solve(puzzle)


def test_a_link_cannot_unpack_to_more_than_its_limit():
    """Each code names the entry that is about to be made, so the pieces grow by one."""
    bits = "00" + f"{ord('a'):08b}"[::-1]
    bits += "".join(f"{code:0{code.bit_length()}b}"[::-1] for code in range(4, 3000))
    with pytest.raises(cydoku.InvalidPuzzle, match="over 1 MB"):
        cydoku.solve(f"https://f-puzzles.com/?load={packed(bits)}")


def test_public_files(request):
    if not (folder := request.config.getoption("--variants")):
        pytest.skip("needs --variants")
    for known in map(json.loads, (folder / "files/answers.jsonl").read_text("utf-8").splitlines()):
        result = run("solve", folder / "files" / known["file"])
        if "trap" in known or known.get("or_refused"):
            assert (result.returncode, result.stdout) == (2, "invalid\n"), known["file"]
        else:
            assert result.stdout == f"{known['solution']}\n", known["file"]
