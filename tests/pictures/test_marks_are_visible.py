"""In a picture, no mark hides another, whichever two rules share their cells.

The shapes of the SVG are painted here, pixel by pixel, with code that knows nothing of rules. A
mark is visible where the picture would differ without it.
"""

import functools
import re
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from tests.variants.samples import cells

WHITE, SHADING = "#fff", "#e4e4e4"
Y, X = (axis.ravel() + 0.25 for axis in np.mgrid[-90:200, -90:200])
LINE, ROW = cells("11 12 22"), cells("11 12 13 14 15 16 17 18 19")
FIELDS = {
    "arrow": {"circle": LINE[:1], "cells": LINE[1:]},
    "equal-sums": {"groups": [LINE[:1], LINE[1:]]},
    "little-killer": {"cells": cells("21 32 43 54 65 76 87 98"), "sum": 40},
    "quadruple": {"cells": cells("11 12 21 22"), "digits": [1, 2]},
    **{name: {"cells": LINE[:2]} for name in ("white-dot", "black-dot", "x", "v", "greater")},
    **{name: {"cells": ROW, "sum": 12} for name in ("sandwich", "x-sum")},
    "skyscraper": {"cells": ROW, "count": 3},
    "table": {"cells": LINE, "rows": [[1, 2, 3]]},
    "pair": {"cells": LINE, "allowed": [[1, 2]]},
    "automaton": {"cells": LINE, "start": 0, "accept": [0], "moves": [[0, 1, 0]]},
}
USUAL = {"cells": LINE, "sum": 12, "difference": 4, "modulus": 3, "digits": [1, 2]}
KINDS = sorted(RULES.keys() - {"jigsaw", "no-boxes", "all-given"})


def rule_of(kind):
    _, fields, _ = RULES[kind]
    return {"rule": kind} | FIELDS.get(kind, {one: USUAL[one] for one in fields if one in USUAL})


def near(start, end, reach):
    (x0, y0), (dx, dy) = start, np.subtract(end, start)
    along = np.clip(((X - x0) * dx + (Y - y0) * dy) / (dx * dx + dy * dy or 1), 0, 1)
    return np.hypot(X - x0 - along * dx, Y - y0 - along * dy) <= reach


@functools.cache
def paint(tag, attributes, words):
    """Return the colours of a shape, each with the numbers of its pixels."""
    get = dict(attributes).get
    half = float(get("stroke-width", 1)) / 2
    inside = edge = np.zeros(X.shape, bool)
    if tag == "path":
        for stroke in get("d").removesuffix("h0").split("M")[1:]:
            points = np.array(stroke.split(), float).reshape(-1, 2)
            for start, end in pairwise([*points, points[-1]]):
                edge = edge | near(start, end, half)
    elif tag == "text":
        size, x, y = (float(get(name)) for name in ("font-size", "x", "y"))
        width = 0.55 * size * len(words)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[get("text-anchor")]
        inside = (left < X) & (left + width > X) & (y - 0.72 * size < Y) & (y > Y)
    else:
        if tag == "circle":
            beyond = np.hypot(X - float(get("cx")), Y - float(get("cy"))) - float(get("r"))
        else:
            x, y, turn = map(float, re.findall(r"-?[\d.]+", get("transform")))
            turned = ((X - x) + 1j * (Y - y)) * np.exp(-1j * np.radians(turn))
            beyond = np.maximum(abs(turned.real), abs(turned.imag)) - float(get("width")) / 2
        inside, edge = beyond <= 0, abs(beyond) <= half
    layers = (get("fill", "none"), inside), (get("stroke", "none"), edge)
    return [(colour, np.flatnonzero(mask)) for colour, mask in layers if colour != "none"]


def shapes_of(rules):
    def elements(rules):
        picture = ElementTree.fromstring(cydoku.render("." * 81, "svg", rules=rules))
        found = [(one.tag.split("}")[1], (*one.items(),), one.text or "") for one in picture]
        return found[2:]  # after the title and the paper

    plain = elements(None)
    return [(one, paint(*one)) for one in elements(rules) if one not in plain]


def painted(shapes):
    picture = np.full(X.shape, hash(WHITE))
    for _, layers in shapes:
        for colour, pixels in layers:
            picture[pixels] = hash(colour)
    return picture


@pytest.mark.parametrize("first", KINDS)
def test_each_mark_shows_beside_any_other(first):
    for second in sorted({*KINDS} - {first}):
        shapes = shapes_of([rule_of(first), rule_of(second)])
        whole = painted(shapes)
        for number, (element, layers) in enumerate(shapes):
            inks = [pixels for colour, pixels in layers if colour not in (WHITE, SHADING)]
            if len(ink := np.unique(np.concatenate([[], *inks])).astype(int)):
                without = painted(shapes[:number] + shapes[number + 1 :])
                # The least is a hollow line with a grey mark in each of its cells.
                assert (whole[ink] != without[ink]).mean() > 0.15, (second, element)
