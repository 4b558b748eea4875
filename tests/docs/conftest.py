import shutil
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))


@pytest.fixture(autouse=True)
def _needs_go():
    if not shutil.which("go"):
        pytest.skip("Go is not installed")
