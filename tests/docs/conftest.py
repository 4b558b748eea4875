import shutil

import pytest


@pytest.fixture(autouse=True)
def _needs_go():
    if not shutil.which("go"):
        pytest.skip("Go is not installed")
