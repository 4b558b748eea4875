"""How soon, and in how much memory, each limit is refused. The target is a second, in 1 GB."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.limits.excesses import EXCESSES, attempt

for name, (files, refusal) in EXCESSES.items():
    with tempfile.TemporaryDirectory() as folder:
        outcome = attempt(Path(os.environ["PAWL_BUILD"], "pawl"), files(), Path(folder))
    verdict = "refused" if re.search(refusal, outcome.said) else f"NOT REFUSED: {outcome.said}"
    print(f"{name:20} {outcome.seconds:5.2f} s {outcome.megabytes:4.0f} MB  {verdict}")
