"""The pages of a book as HTML, which a browser prints as they are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from html import escape
from math import ceil

from cydoku._pictures.book_layout import (
    CAPTION,
    CONTENTS_LINE,
    FOOT,
    GAP,
    HEAD,
    PAPERS,
    SMALLEST_TYPE,
    BookSpec,
    Page,
    Size,
)
from cydoku._pictures.drawings import draw_sample

LARGEST_LABEL = 18  # in a picture's units; its small type may grow to this, to save pages
RULE_LINE, RULE_LETTER, SAMPLE = 12, 4.6, 40  # the height of a line; the widths of its parts
CLOSING = "</body>\n</html>\n"


def opening(book: BookSpec, binding: int) -> str:
    """Return the document's head.

    The pages have no margin of the browser's, so that it has no room for its own header. An odd
    page is bound on its left.
    """
    width, height, margin, *_ = PAPERS[book.paper]
    author = f'\n<meta name="author" content="{escape(book.author)}">' if book.author else ""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">{author}
<title>{escape(book.title) or "Sudoku"}</title>
<style>
@page {{ size: {width}pt {height}pt; margin: 0 }}
* {{ margin: 0; box-sizing: border-box }}
body {{ font: 10pt/{CAPTION}pt Helvetica, Arial, sans-serif; color: #000; background: #fff }}
section {{ width: {width}pt; height: {height - 1}pt; padding: {margin}pt; margin: auto;
  display: flex; flex-direction: column; overflow: hidden }}
section:nth-of-type(odd) {{ padding-left: {margin + binding}pt }}
section:nth-of-type(even) {{ padding-right: {margin + binding}pt }}
section + section {{ break-before: page }}
@media screen {{ section {{ outline: 1px solid #999; margin: 1em auto }} }}
section > div {{ display: grid; gap: {GAP}pt; flex: 1; min-height: 0; justify-items: center }}
hgroup {{ margin: auto; text-align: center; overflow-wrap: anywhere }}
h1 {{ font-size: 30pt; line-height: 1.2 }}
hgroup p {{ font-size: 16pt; line-height: 1.3; margin-top: 24pt }}
h2 {{ font-size: 16pt; line-height: 20pt }}
header {{ height: {HEAD}pt; flex: none }}
header *, figcaption, nav span {{ white-space: nowrap; overflow: hidden; text-overflow: ellipsis }}
figcaption {{ width: 0; min-width: 100% }}
nav {{ flex: 1; font-size: 12pt; line-height: {CONTENTS_LINE}pt }}
nav p {{ display: flex; gap: 4pt }}
nav i {{ flex: 1; border-bottom: 1px dotted #000; margin-bottom: 6pt }}
aside {{ font-size: 9pt; line-height: {RULE_LINE}pt; flex: none }}
aside svg {{ display: inline; vertical-align: top }}
footer {{ height: {FOOT}pt; padding-top: 6pt; text-align: center }}
svg {{ display: block }}
</style>
</head>
<body>
"""


def cover(book: BookSpec) -> str:
    """Return the page with the title and the author."""
    author = f"<p>{escape(book.author)}</p>" if book.author else ""
    title = f"<h1>{escape(book.title) or 'Sudoku'}</h1>"
    return f"<section><hgroup>{title}{author}</hgroup></section>\n"


def contents(entries: Iterable[tuple[str, int]], number: int) -> str:
    """Return a page that lists some chapters, each with the number of its first page."""
    lines = [f"<p><span>{escape(name)}</span><i></i>{page}</p>" for name, page in entries]
    return _page("<h2>Contents</h2>", f"<nav>{''.join(lines)}</nav>", number)


def page_of_figures(
    chapter: str, rules: str | None, page: Page, figures: Iterable[tuple[str, str]], number: int
) -> str:
    """Return a page with some captions and pictures. A chapter's first has its rules, or ""."""
    tag = "p" if rules is None else "h2"
    grid = f"repeat({page.rows},minmax(0,1fr))/repeat({page.columns},minmax(0,1fr))"
    drawn = [_figure(*figure, scale) for scale, figure in zip(page.scales, figures, strict=False)]
    content = f'{rules or ""}<div style="grid:{grid}">{"".join(drawn)}</div>'
    return _page(f"<{tag}>{escape(chapter)}</{tag}>", content, number)


def stated_rules(keys: Mapping[str, str], width: float) -> tuple[str, float]:
    """Return a chapter's rules, from their words and their names; and the height that they take."""
    lines, height = [], float(GAP)
    for words, name in keys.items():
        if sample := draw_sample(name, (0.2, 0.2)):
            size = f'width="{SAMPLE}pt" height="{RULE_LINE}pt"'
            sample = f'<svg viewBox="0 0 80 24" {size}>{_in_greys(sample)}</svg>'
        lines.append(f"<p>{sample}{escape(words)}</p>")
        height += RULE_LINE * ceil((RULE_LETTER * len(words) + (SAMPLE if sample else 0)) / width)
    if not lines:
        return "", 0
    return f'<aside style="height:{height:g}pt">{"".join(lines)}</aside>', height


def size_of(picture: str) -> Size | None:
    """Measure a picture, or return None if it is empty."""
    if not (extent := re.search(r'width="(\d+)" height="(\d+)"', picture)):
        return None
    smallest = min(map(int, re.findall(r'font-size="(\d+)"', picture)), default=36)
    return Size(int(extent[1]), int(extent[2]), max(smallest, LARGEST_LABEL))


def _page(heading: str, content: str, number: int) -> str:
    return f"<section><header>{heading}</header>{content}<footer>{number}</footer></section>\n"


def _figure(caption: str, picture: str, scale: float) -> str:
    def readable(size: re.Match[str]) -> str:
        return f'font-size="{max(int(size[1]), ceil(SMALLEST_TYPE / scale))}"'

    if size := size_of(picture):
        style = f'style="width:{scale * size.width:.1f}pt;height:{scale * size.height:.1f}pt" role='
        picture = re.sub(r'font-size="(\d+)"', readable, _in_greys(picture))
        picture = picture.replace("role=", style, 1)
    style = "" if size else ' style="width:100%"'
    return f"<figure{style}><figcaption>{escape(caption)}</figcaption>{picture}</figure>"


def _in_greys(picture: str) -> str:
    """Replace each colour with a grey that is as light, or with black if it is dark."""

    def grey(colour: re.Match[str]) -> str:
        digits = colour[1] if len(colour[1]) == 6 else "".join(2 * digit for digit in colour[1])
        red, green, blue = bytes.fromhex(digits)
        shade = round(0.3 * red + 0.59 * green + 0.11 * blue)
        return '"#' + f"{shade if shade > 90 else 0:02x}" * 3 + '"'

    return re.sub(r'"#(\w{3}|\w{6})"', grey, picture)
