"""Each rule has its drawing and its key."""

import json
import random
from xml.etree import ElementTree

import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from tests.samples import EMPTY, SOLUTION, run
from tests.variants.checker import Board
from tests.variants.samples import KILLER, REGION_RULES, any_rule

RECORD = json.loads(KILLER)
SOLVED = cydoku.solve(KILLER)


@pytest.mark.parametrize("kind", sorted({*RULES} - REGION_RULES))
def test_each_rule_is_drawn_and_explained(kind):
    rng = random.Random(kind)
    plain = ElementTree.fromstring(cydoku.render(EMPTY, "svg"))
    for _ in range(10):
        rule = any_rule(rng, kind, Board(SOLUTION))
        picture = ElementTree.fromstring(cydoku.render(EMPTY, "svg", rules=[rule]))
        key = [text for text in picture.itertext() if text.endswith(".")]
        shapes = len([*picture.iter()]) - len([*plain.iter()]) - len(key)
        assert key
        assert shapes > 0 or rule.keys() <= {"rule", "marks"}


def test_pictures_of_records():
    assert cydoku.render(SOLVED, "html", puzzle=KILLER).count("dasharray") == len(RECORD["rules"])
    assert run("solve", "--format", "html", input=KILLER).stdout.count("dasharray") > 20
    assert "Thick lines" in run("generate", "--variant", "jigsaw", "--format", "html").stdout
