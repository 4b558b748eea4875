"""Whatever goes past a limit is refused by name, within 1 GB."""

import re

import pytest

from bench.limits.excesses import EXCESSES, attempt
from support import IS_SANITIZED, PAWL


@pytest.mark.parametrize("name", EXCESSES)
def test_an_excess_is_refused(name, tmp_path):
    files, refusal = EXCESSES[name]
    outcome = attempt(PAWL, files(), tmp_path, is_capped=not IS_SANITIZED)
    assert re.search(refusal, outcome.said.partition("\n")[0])
    # A game goes on without an asset that it cannot load.
    assert outcome.status == (0 if name.startswith(("image", "model", "voxel", "sound")) else 1)
    assert "Sanitizer" not in outcome.said
