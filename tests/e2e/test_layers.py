"""Includes point down the list of layers in docs/architecture.md."""

import re

from support import ROOT


def read_layers():
    """Each module's row in the table; the lowest layer has the greatest number."""
    rows = re.findall(r"^\| (`src/.*?) \|", (ROOT / "docs/architecture.md").read_text(), re.M)
    return {name: n for n, row in enumerate(rows) for name in re.findall(r"`src/(\w+)`", row)}


def includes(pattern):
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        module = path.relative_to(ROOT / "src").parts[0]
        for included in re.findall(pattern, path.read_text(), re.M):
            yield path, module, included


def test_no_module_includes_a_higher_one():
    layers = read_layers()
    edges = list(includes(r'^#\s*include "([^/"]+)/'))
    assert len(edges) > 100
    assert [(path, used) for path, module, used in edges if layers[used] < layers[module]] == []
    assert {used for _, module, used in edges if module == "script"} == {"script", "base"}


def test_the_simulation_and_what_is_under_it_see_no_clock_or_device():
    layers = read_layers()
    system = includes(r"^#\s*include <(time|unistd|fcntl|dirent|pthread|sys/socket|SDL)\.h>")
    users = {path for path, module, _ in system if layers[module] >= layers["sim"]}
    # The pool only shares out work whose result is the same on any number of threads.
    assert {str(path).rpartition("/")[2] for path in users} == {"workers.c"}
