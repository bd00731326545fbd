"""Files are cut, joined and changed by one character. No puzzle vanishes, and no rule is dropped.

Each entry must be read as it was written, or be invalid, or be another record that is well formed.
A strict parser, written apart from the reader, says what is well formed.
"""

import csv
import io
import json
import random
import re
import warnings
from itertools import pairwise, repeat

import pytest

import cydoku
from tests.samples import lines
from tests.variants.samples import as_csv

COUNT = 4
MARKS = " \t,;:|\"'[]{}()<>\\-.019aqx\n"


def parsed(record):
    return json.dumps([record["puzzle"], record.get("rules") or []], sort_keys=True)


def make_records(size, kind):
    if kind == "killer":
        texts = cydoku.generate_many(COUNT, size=size, seed=1, variant="killer", clues=3).values
        return [*map(json.loads, texts)]
    rules = [{"rule": "diagonal"}] if kind == "diagonal" else None
    grids = cydoku.generate_many(COUNT, size=size, seed=1, rules=rules).values
    return [{"puzzle": grid} | ({"rules": rules} if rules else {}) for grid in grids]


def as_row(number, record):
    return [number, record["puzzle"], *([json.dumps(record["rules"])] if "rules" in record else [])]


def as_table(records):
    header = ["id", "puzzle", *records[0].keys() - {"puzzle"}]
    return as_csv([header, *(as_row(*pair) for pair in enumerate(records))]).replace("\r", "")


def strictly_from_json(text):
    """Return every object that stands whole in a text, wherever that is."""
    found = []
    for start in re.finditer("{", text):
        try:
            record, end = json.JSONDecoder(strict=False).raw_decode(text, start.start())
        except ValueError:
            continue
        if not re.match(r'\s*,?\s*"', text[end:]):  # Or else a stray brace has ended it early.
            found.append(record)
    return found


def strictly_from_table(text):
    """Return every row that is well formed, on one line or on two."""
    found, (header, *rows) = [], text.splitlines(keepends=True) or [""]
    for some in [*zip(rows), *pairwise(rows)]:
        try:
            row = next(csv.DictReader([header, *some], strict=True), None)
            if row and None not in row and None not in row.values():
                found.append(row | {"rules": json.loads(row.get("rules") or "[]")})
        except (csv.Error, ValueError):
            continue
    return found


LAYOUTS = {
    "jsonl": (lambda records: lines(map(json.dumps, records)), strictly_from_json),
    "json": (json.dumps, strictly_from_json),
    "indented json": (lambda records: json.dumps({"set": records}, indent=1), strictly_from_json),
    "csv": (as_table, strictly_from_table),
    "lines": (lambda records: lines(f"{one['puzzle']} 7.2" for one in records), None),
    "xml": (lambda records: lines(f'<game data="{one["puzzle"]}"/>' for one in records), None),
}
CASES = [
    (layout, size, kind)
    for layout, (_, strictly) in LAYOUTS.items()
    for size in (6, 9)
    for kind in (["plain", "diagonal", "killer"] if strictly else ["plain"])
]


def damaged_copies(rng, text, count):
    """Yield each with the part of the text that is still there, for a cut, or else all of it."""
    ends = [found.start() for found in re.finditer("\n", text)]
    for end in rng.sample(ends, min(len(ends), 8)):
        yield text[:end] + text[end + 1 :], text
    # Most of a file is cells, so the places beside its marks get half of the turns.
    edges = [found.start() for found in re.finditer(r'rules|puzzle|["{}\[\],<>]', text)]
    for _ in range(count):
        at = rng.randrange(len(text))
        if edges and rng.random() < 0.5:
            at = min(rng.choice(edges) + rng.choice([0, 0, 1, 3]), len(text) - 1)
        way = rng.choice(["cut", "cut and go on", "drop", "change", "change", "insert"])
        if way == "cut":
            yield text[:at], text[:at]
        elif way == "cut and go on":
            yield text[:at] + text, text[:at] + text
        else:
            mark = "" if way == "drop" else rng.choice(MARKS)
            yield text[:at] + mark + text[at + (way != "insert") :], text


def outcome(text):
    """Return the valid entries as records, and whether anything was refused."""
    valid, is_refused = [], False
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry in cydoku.read(io.StringIO(text)):
                if entry.startswith("<file>"):
                    is_refused = True
                else:
                    valid.append(json.loads(entry) if entry[0] == "{" else {"puzzle": entry})
    except cydoku.UnreadableInput:
        is_refused = True
    return [one | {"puzzle": one["puzzle"].replace("0", ".")} for one in valid], is_refused


def is_accounted_for(entry, records, text, strictly):
    """Say whether a valid entry is one that was written, or one that the damaged text states."""
    if parsed(entry) in map(parsed, records):
        return True
    stated = text.replace("0", ".")
    if "rules" not in records[0]:
        return entry["puzzle"] in stated or any(
            sum(a != b for a, b in zip(entry["puzzle"], one["puzzle"], strict=True)) <= 1
            for one in records
            if len(one["puzzle"]) == len(entry["puzzle"])
        )
    if any(entry.get("rules") == one["rules"] for one in records):  # Only its clues are others.
        return True
    well_formed = [one for one in strictly(text) if "puzzle" in one]
    return parsed(entry) in map(parsed, well_formed) and (
        "rules" in entry or not any(map(has_rules_anywhere, well_formed, repeat(entry)))
    )


def has_rules_anywhere(record, entry):
    """A record whose key `rules` is damaged is well formed, but is still no plain puzzle."""
    return record["puzzle"] == entry["puzzle"] and re.search("diagonal|cage", str(record))


@pytest.mark.parametrize(("layout", "size", "kind"), CASES)
def test_nothing_is_lost_in_silence(layout, size, kind):
    (write, strictly), records = LAYOUTS[layout], make_records(size, kind)
    rng, whole = random.Random(f"{layout}{size}{kind}"), write(records)
    assert outcome(whole) == (records, False)
    for text, present in damaged_copies(rng, whole, 150):
        valid, is_refused = outcome(text)
        at = next((at for at, mark in enumerate(text) if whole[at : at + 1] != mark), len(text))
        change = text[max(at - 50, 0) : at + 50]
        assert all(is_accounted_for(entry, records, text, strictly) for entry in valid), change
        due = sum(present.count(puzzle) for puzzle in {one["puzzle"] for one in records})
        assert is_refused or len(valid) >= due, change
