"""The examples in the README and the docs do what they show."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.samples import HANG, ROOT
from tools import chart

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```(pycon|console)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    """A page's examples run in order, in one folder and with one set of names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for kind, text in examples(page):
        if kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names = test.globs
            continue
        if sys.platform == "win32":
            pytest.skip("the rest of the page needs a POSIX shell")
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
            assert subprocess.run(command, shell=True, timeout=HANG, **pipes).stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_chart_shows_the_table():
    assert (chart.DOCS / "speed.svg").read_text("utf-8") == chart.draw(chart.read_table())


def test_the_pictures_show_the_examples():
    assert (chart.DOCS / "variant.svg").read_text("utf-8") == chart.draw_killer()
    assert (chart.DOCS / "step.svg").read_text("utf-8") == chart.draw_step()
