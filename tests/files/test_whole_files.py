"""All that a file holds is read or refused, and nothing is made up from what stands beside it."""

import csv
import io
import json
import zipfile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from tests.files.samples import read
from tests.samples import (
    INPUTS,
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    SOLUTION,
    block,
    lines,
    peak_megabytes,
    run,
    saved,
)
from tests.variants.samples import KILLER
from tools.puzzles import to_array

P, Q, S, T = PUZZLE, OTHER, SOLUTION, OTHER_SOLUTION


def as_arrow(new_writer, puzzles):
    table = pa.table({"puzzle": puzzles})
    with new_writer(file := io.BytesIO(), table.schema) as writer:
        writer.write(table)
    return file.getvalue()


def as_zip(puzzles):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("puzzles.txt", lines(puzzles))
    return file.getvalue()


def as_parquet(puzzles, **options):
    pq.write_table(pa.table({"puzzle": puzzles}), file := io.BytesIO(), **options)
    return file.getvalue()


BINARY = {
    "npy": lambda puzzles: saved(np.save, to_array(puzzles)),
    "Arrow file": lambda puzzles: as_arrow(pa.ipc.new_file, puzzles),
    "Arrow stream": lambda puzzles: as_arrow(pa.ipc.new_stream, puzzles),
    "Parquet": as_parquet,
    "Parquet with indexes": lambda puzzles: as_parquet(puzzles, write_page_index=True),
    "zip": as_zip,
}


@pytest.mark.parametrize("write", BINARY.values(), ids=BINARY)
def test_binary_files_that_are_joined_are_refused(write):
    assert read(write([P, Q])) == [P, Q]
    for first, second in ([P], [Q]), ([P] * 50, [Q]), ([P], [Q] * 50):
        with pytest.raises(cydoku.UnreadableInput, match=r"joined|damaged"):
            read(write(first) + write(second))
    with pytest.raises(cydoku.UnreadableInput):
        read(write([P]) + f"{Q}\n".encode())


@pytest.mark.parametrize("between", ["", " ", ", "])
@pytest.mark.parametrize("before", [0, 2000])
def test_two_records_on_a_line_are_both_read(between, before):
    one, other = (json.dumps({"puzzle": puzzle}) for puzzle in (P, Q))
    assert (
        read(lines([*[one] * before, one + between + other, other])) == [P] * (before + 1) + [Q] * 2
    )


def test_two_links_on_a_line_are_both_read():
    link = (INPUTS / "titled-links.txt").read_text().split()[0]
    assert read(f"{link} {link}\n[Third]({link})\n{link}{link}\n") == read(link) * 5
    assert "a plain grid beside a variant" in read(f"{P} {link}")[0]


@pytest.mark.parametrize(
    "members",
    [{"0": S, "1": T}, {"a": S, "b": T}, {"puzzle": P, "puzzle2": Q}, {"grid 1": P, "grid 2": T}],
)
def test_each_grid_of_an_object_is_an_entry(members):
    assert read(json.dumps(members)) == [*members.values()]


def test_a_key_that_is_there_twice_loses_no_puzzle():
    assert "another puzzle" in read(f'{{"puzzle": "{P}", "puzzle": "{Q}"}}')[0]


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14 09:26:53",
        "2026-03-14T09:26:53.123456+00:00",
        "claude-3-5-sonnet-20241022",
        "gpt-4.1-2025-04-14",
        "1773480413000",
        "123e4567-e89b-12d3-a456-426614174000",
    ],
)
def test_a_date_or_a_name_beside_the_puzzles_is_no_entry(text):
    records = [{"puzzle": P}, {"puzzle": Q}]
    assert read(json.dumps({"about": text, "puzzles": records})) == [P, Q]
    assert read(json.dumps({"meta": {"about": text}, "set": [P, Q]})) == [P, Q]
    assert read(json.dumps({"about": text, "board": P})) == [P]
    assert read(lines(map(json.dumps, [{"about": text}, *records]))) == [P, Q]
    assert read(f'<set><meta about="{text}"/><game data="{P}"/></set>') == [P]


@pytest.mark.guess
def test_a_damaged_grid_beside_the_puzzles_is_an_entry():
    assert "80 cells" in read(json.dumps({"first": Q[:-1], "set": [P, Q]}))[0]


@pytest.mark.parametrize(
    "title", ["Rating: 10.5", "Id: 123456789", "ER: 10.5/1.2/1.2", "Seed = 4321"]
)
@pytest.mark.guess
def test_a_labelled_number_above_a_board_is_a_title(title):
    assert read(f"{title}\n{block(P)}\n{title}\n{block(Q, ' ')}") == [P, Q]
    assert read(f"{title}\n34..\n2...\n1..2\n...3\n") == ["34..2...1..2...3"]


@pytest.mark.parametrize("blank", "0._")
@pytest.mark.parametrize("end", ["", "|"])
def test_bars_between_the_cells(blank, end):
    assert read(block(Q.replace(".", blank), "|").replace("\n", f"{end}\n")) == [Q]


@pytest.mark.parametrize("prolog", ["", '<?xml version="1.0"?>'])
def test_the_last_element_of_xml_is_read_however_it_arrives(prolog):
    """From version 2.6, expat puts off an element that comes in several pieces."""

    class InPieces(io.BytesIO):
        def read1(self, size):
            return super().read1(40_000)

    padding = "x" * 300_000
    text = f'{prolog}<set><game data="{P}"/><game note="{padding}" data="{Q}"/></set>'
    assert read(InPieces(text.encode())) == [P, Q]
    with pytest.raises(cydoku.UnreadableInput, match="cut off"):
        read(f'<game data="{P}"/>\n<game data="{Q}', format="xml")


def test_reading_leaves_the_limit_of_the_csv_module_alone():
    before = csv.field_size_limit()
    assert read(f'puzzle,note\n{P},"{"a, " * 200_000}"\n{Q},"b\n{"c" * 200_000}"\n') == [P, Q]
    assert csv.field_size_limit() == before < 200_000


@pytest.mark.parametrize(
    "path",
    ["runs/2024-01-02/12345678901234567890123456.txt", "/0123456789/0123456789/0123456789/0"],
)
@pytest.mark.guess
def test_a_missing_file_with_many_digits_is_no_puzzle(path):
    result = run("solve", path)
    assert (result.stdout, "No such file" in result.stderr) == ("", True)
    assert run("solve", block(P).strip().replace("\n", "/")).stdout == f"{S}\n"


@pytest.mark.unsanitized
@pytest.mark.parametrize("ending", ["jsonl", "parquet"])
def test_memory_does_not_grow_with_the_number_of_killers(ending, tmp_path):
    def peak(count):
        content = (
            lines([KILLER] * count).encode() if ending == "jsonl" else as_parquet([KILLER] * count)
        )
        (path := tmp_path / f"killers.{ending}").write_bytes(content)
        return peak_megabytes("solve", "--threads", "1", path)

    assert peak(12_000) < peak(3000) + 100  # All at once, 9,000 more would take 160 MB.
