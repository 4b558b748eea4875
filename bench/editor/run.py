"""The editor's time for one turn of its panels, and for one edit, in large worlds and scenes."""

import os
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

import pawl_bridge
from pawl_bridge.protocol import Pointer

HERE = Path(__file__).resolve().parent
PAWL = Path(os.environ["PAWL_BUILD"]) / "pawl"


def report(game: pawl_bridge.Bridge, name: str, deed: Callable[[], object], times: int) -> None:
    """In the processor time of the editor's first thread."""
    assert game.process
    clock = Path(f"/proc/{game.process.pid}/schedstat")
    costs = []
    for _ in range(times):
        before = int(clock.read_text().split()[0])
        deed()
        game.hello()
        costs.append((int(clock.read_text().split()[0]) - before) / 1e6)
    print(f"{name:60}{statistics.mean(costs):9.2f} ms")


def middle(game: pawl_bridge.Bridge, tag: str) -> tuple[float, float]:
    found = next(each for each in game.ui()["controls"] if each["tag"] == tag)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def crowd() -> None:
    with pawl_bridge.launch(HERE / "crowd", program=PAWL, edit=True) as game:
        game.step(20)
        x, y = middle(game, "entities")
        scroll: Pointer = {"x": x, "y": y, "wheel": (0, -40)}
        report(game, "100,000 entities, paused: scrolling", lambda: game.step(pointer=scroll), 200)
        game.click("play")
        report(game, "  running: a step and a turn", game.step, 200)
        game.click("search")
        game.step(text="unit 99, Health")
        report(game, "  running, with a search", game.step, 200)
        game.editor(False)
        report(game, "  running, with the panels closed", game.step, 200)


def scene(count: int) -> None:
    entries = "".join(
        f'    (name: "box {i}", components: [Transform(pos: ({i % 100}, 0, {i // 100})), '
        'Draw(mesh: "cube")]),\n'
        for i in range(count)
    )
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "assets").mkdir()
        (Path(folder) / "assets/a.scene.ron").write_text(f"(version: 1, entities: [\n{entries}])\n")
        with pawl_bridge.launch(folder, program=PAWL, edit=True) as game:
            game.step(20)
            game.click("box 0")
            x, y = middle(game, "gizmo.y")
            game.step(pointer={"x": x, "y": y})
            heights = iter(range(1000))

            def drag() -> None:
                game.step(pointer={"x": x, "y": y - next(heights), "held": ["Left"]})

            report(game, f"a scene file of {count:,} cubes: a turn of a drag", drag, 50)
            report(game, "  the drop, which is an edit", game.step, 1)
            game.step(pointer={"x": 120, "y": 600, "wheel": (0, -550)})
            game.step(pointer={"x": 120, "y": 600, "tap": ["Left"]}, held="LeftShift")
            game.step()
            (more,) = (each["text"] for each in game.ui()["texts"] if "more" in each["text"])
            report(game, f"  deleting one {more}", lambda: game.step(tap="Delete"), 1)


if __name__ == "__main__":
    crowd()
    scene(10_000)
