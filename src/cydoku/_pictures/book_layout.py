"""Where each figure of a book goes, and how large it is. Lengths are in points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple


class BookSpec(NamedTuple):
    """The options of a book. Without a number of puzzles for each page, the paper decides."""

    paper: str
    title: str
    author: str
    per_page: int | None
    has_solutions: bool


class Paper(NamedTuple):
    """A paper's size and margin, and how many puzzles or solutions a page takes by default."""

    width: float
    height: float
    margin: float
    puzzles: int
    solutions: int


PAPERS = {
    "a4": Paper(595.28, 841.89, 42, 6, 12),
    "letter": Paper(612, 792, 42, 6, 12),
    "6x9in": Paper(432, 648, 36, 2, 6),
}
SMALLEST_TYPE = 7.05  # so that rounding leaves it 7
HEAD, FOOT, CAPTION, GAP = 30, 20, 16, 14
CONTENTS_LINE, MOST_BINDING = 20, 54
SCALE_TO_WRITE_IN = 0.32  # cells of nearly 7 mm
LARGEST_SCALE = 0.8  # A small board's cells are no more than 17 mm.


class Size(NamedTuple):
    """A picture's extent in its own units, and the size that its smallest type may grow to."""

    width: int
    height: int
    smallest_type: int


class Chapter(NamedTuple):
    """What the layout needs to know of a chapter."""

    name: str
    sizes: list[Size | None]  # of its figures, of which some may have no picture
    rules_height: float  # that its first page needs for its rules
    most: int  # figures on a page; there are fewer if the type would be too small
    least_scale: float  # or if the cells would


class Page(NamedTuple):
    """A page of one chapter, with a scale for each of its figures."""

    columns: int
    rows: int
    scales: list[float]


def binding_margin(page_count: int) -> int:
    """Return what the inner margin has beyond the others, since a thick book opens less far.

    With the usual margin, this is more than printers on demand ask for at any number of pages.
    """
    return 0 if page_count < 2 else min(6 + 3 * (page_count // 50), MOST_BINDING)


def contents_per_page(paper: Paper) -> int:
    """Return the number of chapters that one page of contents lists."""
    return int((paper.height - 2 * paper.margin - HEAD - FOOT) // CONTENTS_LINE)


def lay_out(
    paper: Paper, chapters: Sequence[Chapter], pages_before: int
) -> tuple[int, list[list[Page]]]:
    """Return the binding margin, and each chapter's pages. Either depends on the other."""
    binding = 0
    while True:
        pages = [[*_pages_of(chapter, paper, binding)] for chapter in chapters]
        needed = binding_margin(pages_before + sum(map(len, pages)))
        if needed <= binding:
            return binding, pages
        binding = needed


def _pages_of(chapter: Chapter, paper: Paper, binding: int) -> Iterator[Page]:
    """Yield a chapter's pages. Each has figures that suit the same rows and columns."""
    width = paper.width - 2 * paper.margin - binding
    height = paper.height - 2 * paper.margin - HEAD - FOOT
    start, room = 0, height - chapter.rules_height
    while start < len(chapter.sizes):
        sizes = chapter.sizes[start : start + chapter.most]
        first = next(filter(None, sizes), Size(1, 1, 1000))
        count, columns, _ = _best_grid(first, chapter, width, room)
        page = Page(columns, ceil(count / columns), [])
        for size in sizes[:count]:
            *grid, scale = _best_grid(size or first, chapter, width, room)
            if grid != [count, columns]:
                break
            page.scales.append(min(scale, LARGEST_SCALE))
        yield page
        start, room = start + len(page.scales), height


def _best_grid(size: Size, chapter: Chapter, width: float, height: float) -> tuple[int, int, float]:
    """Return how many such figures a page can take, in how many columns, and at what scale."""

    def scale_for(count: int, columns: int) -> float:
        across = (width + GAP) / columns - GAP
        down = (height + GAP) / ceil(count / columns) - GAP - CAPTION
        return min(across / size.width, down / size.height)

    for count in range(chapter.most, 0, -1):
        scale, columns = max((scale_for(count, n), n) for n in range(1, count + 1))
        if scale * size.smallest_type >= SMALLEST_TYPE and scale >= chapter.least_scale:
            break
    return count, columns, scale
