"""Runs the C test programs and the end-to-end tests of each build folder, and totals them."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent
SUITE_SECONDS = 900
BY_FILE = {"e2e"}  # too long for one core
PLAIN_ONLY = {"docs"}  # it tests the manual, not the program


@dataclass
class Suite:
    build: Path
    name: str
    command: list[str]


def find_suites(build: Path, only: str | None) -> list[Suite]:
    """Each folder of tests/ has C files, pytest files, or both."""
    pytest = [sys.executable, "-m", "pytest", "-q", "-rs", "-p", "no:cacheprovider"]
    is_sanitized = "PAWL_SANITIZE:BOOL=ON" in (build / "CMakeCache.txt").read_text()
    suites = []
    for folder in sorted(TESTS.iterdir()):
        if only not in (None, folder.name) or (is_sanitized and folder.name in PLAIN_ONLY):
            continue
        files = sorted(folder.glob("test_*.py"))
        for part in files if folder.name in BY_FILE else [folder] if files else []:
            name = part.relative_to(TESTS).as_posix()
            suites.append(Suite(build, name, [*pytest, str(part)]))
        if any(folder.glob("*.c")):
            suites.append(Suite(build, folder.name, [str(build / f"test_{folder.name}")]))
    return suites


def run(suite: Suite) -> Counter[str]:
    environment = {**os.environ, "PAWL_BUILD": str(suite.build)}
    try:
        done = subprocess.run(
            suite.command,
            cwd=TESTS.parent,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=SUITE_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        done = subprocess.CompletedProcess(suite.command, 1, "", str(error))
    lines = done.stdout.splitlines()
    totals = re.findall(r"(\d+) (passed|failed|skipped|error)", lines[-1]) if lines else []
    counts: Counter[str] = Counter()
    for number, outcome in totals:
        counts["failed" if outcome == "error" else outcome] += int(number)
    # A crash, a leak or a suite that ran nothing is a failure that no test reported.
    if not counts["failed"] and (done.returncode != 0 or not any(counts.values())):
        counts["failed"] = 1
    report = f"{suite.build.name}/{suite.name}: {summary(counts)}"
    if counts["failed"] or counts["skipped"]:
        details = [line for line in lines[:-1] if not line.startswith("ok ")]
        report = "\n".join([*details, done.stderr, report])
    print(report, flush=True)
    return counts


def summary(counts: Counter[str]) -> str:
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    return f"{counts['passed']} passed, {counts['failed']} failed{skipped}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", help="the one folder of tests/ to run")
    parser.add_argument("builds", nargs="+", type=Path)
    arguments = parser.parse_args()
    suites = [
        suite
        for build in arguments.builds
        for suite in find_suites(build.resolve(), arguments.only)
    ]
    if not suites:
        parser.error(f"there are no tests in tests/{arguments.only}")
    suites.sort(key=lambda suite: suite.name != "targets")  # the longest, so not the last
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = sum(pool.map(run, suites), Counter[str]())
    print(summary(counts))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
