"""A program written for one release works in every later one."""

import pytest

from tools import surface


@pytest.fixture(scope="module")
def current():
    return surface.current()


def test_nothing_public_has_gone_or_changed(current):
    assert sorted(surface.recorded() - current) == []


def test_nothing_becomes_public_by_accident(current):
    assert sorted(current - surface.recorded()) == [], "if it is meant: python3 -m tools.surface"


def test_every_name_of_the_engine_has_a_sentence():
    ours = [name for name in surface.script_names() if name.package.startswith("pawl/")]
    assert len(ours) > 1000
    assert [name for name in ours if "." not in name.doc] == []
