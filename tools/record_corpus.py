#!/usr/bin/env python3
"""Records what the real Go toolchain makes of the GoScript test programs.

Each tests/script/programs/NAME.go gets its standard output in NAME.out. Each
tests/script/refused/NAME.go gets a last line that lists the lines Go refuses.
With no arguments it records them all; otherwise, the files that are named.
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CORPUS = Path(__file__).resolve().parent.parent / "tests" / "script"
VERDICT = b"\n// Go refuses lines:"
TIME_LIMIT = 120  # seconds


def build(source: bytes, folder: Path) -> subprocess.CompletedProcess[bytes]:
    """Builds the source as folder/program, reporting every error."""
    (folder / "main.go").write_bytes(source)
    command = ["go", "build", "-gcflags=-e", "-o", "program", "main.go"]
    return subprocess.run(command, cwd=folder, capture_output=True, timeout=TIME_LIMIT, check=False)


def record_output(path: Path, folder: Path) -> str | None:
    """Returns what went wrong, if anything did. A program may end in a panic."""
    built = build(path.read_bytes(), folder)
    if built.returncode != 0:
        return "Go refuses it:\n" + built.stderr.decode(errors="replace")
    ran = subprocess.run([folder / "program"], capture_output=True, timeout=TIME_LIMIT, check=False)
    path.with_suffix(".out").write_bytes(ran.stdout)
    return None


def record_refusal(path: Path, folder: Path) -> str | None:
    """Returns what went wrong, if anything did."""
    source = path.read_bytes().split(VERDICT)[0] + VERDICT
    built = build(source + b"\n", folder)
    places = re.findall(rb"^(?:\./)?main\.go:(\d+):", built.stderr, re.MULTILINE)
    if not places:
        return "Go refuses no line of it\n" + built.stderr.decode(errors="replace")
    lines = sorted({int(place) for place in places})
    path.write_bytes(source + b"".join(b" %d" % line for line in lines) + b"\n")
    return None


def record(path: Path) -> bool:
    recorder = record_refusal if path.resolve().parent.name == "refused" else record_output
    with tempfile.TemporaryDirectory() as folder:
        fault = recorder(path, Path(folder))
    if fault:
        print(f"{path}: {fault}", file=sys.stderr)
    return fault is None


def main() -> int:
    paths = [Path(argument) for argument in sys.argv[1:]]
    paths = paths or sorted([*CORPUS.glob("programs/*.go"), *CORPUS.glob("refused/*.go")])
    with ThreadPoolExecutor(max_workers=4) as pool:
        recorded = sum(pool.map(record, paths))
    print(f"recorded {recorded} of {len(paths)} programs")
    return 0 if recorded == len(paths) else 1


if __name__ == "__main__":
    sys.exit(main())
