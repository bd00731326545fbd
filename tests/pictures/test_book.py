"""A book has every puzzle, on numbered pages, in type that can be read."""

import json
import re
from html.parser import HTMLParser

import pytest

import cydoku
from tests.samples import PUZZLE, SEVERAL, SOLUTION, lines, run


class Book(HTMLParser):
    """Each page's heading and number; each figure's caption, digits and smallest type."""

    def __init__(self, text):
        super().__init__()
        self.pages, self.figures, self.tag = [], [], None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tag, attributes = tag, dict(attributes)
        if tag == "section":
            self.pages.append({"figures": 0, "p": [], "span": []})
        elif tag == "figure":
            self.figures.append({"text": "", "type": 99})
            self.pages[-1]["figures"] += 1
        elif tag == "svg" and "role" in attributes:
            self.scale = float(re.match(r"width:(.*?)pt", attributes["style"])[1]) / int(
                attributes["width"]
            )
        if "font-size" in attributes:
            self.figures[-1]["type"] = min(
                self.figures[-1]["type"], int(attributes["font-size"]) * self.scale
            )

    def handle_data(self, data):
        if self.tag in ("figcaption", "text"):
            self.figures[-1][self.tag] = self.figures[-1].get(self.tag, "") + data
        elif self.tag in ("p", "span"):
            self.pages[-1][self.tag].append(data)
        elif self.tag in ("h1", "h2", "footer"):
            self.pages[-1][self.tag] = data

    def handle_endtag(self, tag):
        self.tag = None


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, paths = tmp_path_factory.mktemp("book"), []
    for name, count, options in [
        ("1_very-easy.txt", 7, {"level": "simple"}),
        ("small.txt", 2, {"size": 6, "level": "easy"}),
        ("large.txt", 2, {"size": 16, "level": "medium"}),
        ("huge.txt", 1, {"size": 25}),
        ("killers.jsonl", 3, {"variant": "killer"}),
        ("large killers.jsonl", 1, {"variant": "killer", "size": 16}),
    ]:
        (folder / name).write_text(lines(cydoku.generate_many(count, seed=1, **options).values))
        paths.append(folder / name)
    return paths


@pytest.mark.parametrize("options", ["--page a4", "--page letter --per-page 100", "--page 6x9in"])
def test_a_book(files, options):
    text = run("render", *files, "--solutions", "--title", "<b>Mine & co", *options.split()).stdout
    book, puzzles = Book(text), [puzzle for path in files for puzzle in cydoku.read(path)]
    cover, *pages = book.pages
    assert cover["h1"] == "<b>Mine & co"
    assert [page["footer"] for page in pages] == [*map(str, range(2, len(pages) + 2))]
    chapters = ["Very easy", "Small", "Large", "Huge", "Killers", "Large killers", "Solutions"]
    starts = {page["h2"]: page["footer"] for page in pages if "h2" in page}
    assert [*starts] == ["Contents", *chapters]
    assert re.findall(r"<span>(.*?)</span><i></i>(\d+)", text) == [*starts.items()][1:]
    assert text.count("A cage&#x27;s digits differ") == text.count("s digits differ") == 2
    labels = [f"simple {cydoku.difficulty(puzzle)}" for puzzle in puzzles[:7]]
    labels += ["easy"] * 2 + ["medium"] * 2 + [""] + ["killer · medium"] * 4
    captions = [f"{number} · {label}".strip(" ·") for number, label in enumerate(labels, 1)]
    assert [figure["figcaption"] for figure in book.figures] == [*captions, *map(str, range(1, 17))]
    assert book.figures[0]["text"] == puzzles[0].replace(".", "")
    for figure, puzzle in zip(book.figures[16:], puzzles, strict=True):
        assert sorted(figure["text"]) == sorted(cydoku.solve(puzzle))
    assert min(figure["type"] for figure in book.figures) >= 7
    assert all(re.fullmatch(r"(..)\1\1", colour) for colour in re.findall(r'"#(\w+)"', text))
    assert not re.search(r"src=|href=|url\(|@import", text)


def test_puzzles_for_each_page(files):
    book = Book(run("render", files[0], "--per-page", 3).stdout)
    assert [page["figures"] for page in book.pages] == [3, 3, 1]


def test_a_puzzle_without_one_solution_keeps_its_place():
    result = run("render", "--solutions", input=lines([PUZZLE, SEVERAL, PUZZLE[:70], PUZZLE]))
    captions = [figure["figcaption"] for figure in Book(result.stdout).figures]
    level = f"medium {cydoku.difficulty(PUZZLE)}"
    assert captions == [f"1 · {level}", "2 · multiple", "3 · invalid", f"4 · {level}", "1", "4"]
    assert (result.returncode, result.stderr.count("<stdin>:")) == (2, 2)


def test_generate_makes_the_same_book():
    options = "--title", "T", "--page", "6x9in"
    made = run("generate", 9, "--seed", 1, "--format", "html", *options).stdout
    puzzles = lines(cydoku.generate_many(9, seed=1).values)
    assert made == run("render", "--solutions", *options, input=puzzles).stdout


def test_the_author_and_the_titles():
    record = json.dumps({"puzzle": PUZZLE, "title": "<i>First"})
    book = Book(run("render", "--author", "<A>", input=record).stdout)
    assert book.pages[0]["p"] == ["<A>"]
    assert book.figures[0]["figcaption"].startswith("1 · <i>First · medium")


def test_a_rule_that_only_some_puzzles_have_and_that_is_not_drawn_stays_with_them():
    rules = [["diagonal", "anti-king"], ["diagonal"]]
    records = [{"puzzle": cydoku.generate(rules=own, seed=1), "rules": own} for own in rules]
    book = Book(run("render", input=lines(map(json.dumps, records))).stdout)
    assert ["king" in figure["text"] for figure in book.figures] == [True, False]
    assert ["diagonal" in words for words in book.pages[0]["p"]] == [False, True]


def test_the_inner_margin_grows_with_the_pages():
    def margins(count):
        text = run("render", "--per-page", 1, input=lines([SOLUTION] * count)).stdout
        return [*map(int, re.findall(r"padding-(?:left|right): (\d+)pt", text))]

    assert [42, 42] == margins(1) < margins(20) < margins(200)
