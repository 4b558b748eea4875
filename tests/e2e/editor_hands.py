"""Works the editor as a person does: it looks at the window, and uses the pointer and keys."""

import difflib
import resource
import shlex

import pawl_bridge
from support import FIXTURES, PATIENCE, PAWL, copy_game, environment, exit_status

YARD = "assets/scenes/yard.scene.ron"


class Hands:
    def __init__(self, game):
        self.game = game

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        """It ends of its own accord, so that a sanitizer can look for leaks."""
        try:
            if not failure and self.game.process.poll() is None:
                self.game.quit()
                assert exit_status(self.game) in (0, 1), "1 is for a game that has an error"
        finally:
            self.game.process.kill()
            self.game.close()

    def controls(self):
        return {each["tag"]: each for each in self.game.ui()["controls"]}

    def texts(self):
        return [each["text"] for each in self.game.ui()["texts"]]

    def says(self, words):
        return any(words in text for text in self.texts())

    def middle(self, tag):
        found = self.controls()[tag]
        return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2

    def beside(self, tag, right, down):
        x, y = self.middle(tag)
        return x + right, y + down

    def within(self, tag):
        area = self.controls()[tag]
        return [
            text
            for text in self.game.ui()["texts"]
            if 0 <= text["x"] - area["x"] < area["width"]
            and 0 <= text["y"] - area["y"] < area["height"]
        ]

    def number(self, tag):
        return float(self.within(tag)[0]["text"])

    def inspected(self):
        return next(text["text"] for text in self.within("inspector") if text["size"] == 15)

    def place_of(self, name):
        """Where an entity is in the viewport. Nothing is left selected."""
        self.select(name)
        at = self.middle("gizmo.center")
        self.press("Escape")
        return at

    def rows(self):
        """The middle of each row of the World panel that can be seen, by its text."""
        return {
            text["text"]: (text["x"] + 8, text["y"] + text["height"] / 2)
            for text in self.within("entities")
            if text["size"] == 12
        }

    def point(self, at, keys=(), **more):
        self.game.step(pointer={"x": at[0], "y": at[1], **more}, held=keys)

    def reach(self, tag):
        """The middle of a control. The Inspector is scrolled to one that is out of sight."""
        for _ in range(20):
            controls = self.controls()
            found, panel = controls[tag], controls.get("inspector")
            x, y = found["x"] + found["width"] / 2, found["y"] + found["height"] / 2
            if not panel or x < panel["x"] or y < panel["y"] + panel["height"] or "menu/" in tag:
                return x, y
            self.point((panel["x"] + 4, panel["y"] + 4), wheel=[0, -3])
        raise AssertionError(f"{tag} cannot be reached")

    def click(self, *targets, keys=()):
        """Each is a control's tag or a point."""
        for target in targets:
            at = self.reach(target) if isinstance(target, str) else target
            self.point(at, keys, held=["Left"])
            self.point(at, keys)

    def select(self, name, keys=()):
        self.click("tab.world")  # or it could be a double click
        self.click(self.rows()[name], keys=keys)

    def drag(self, *points, button="Left", keys=(), release=True):
        self.point(points[0], keys)
        self.point(points[0], keys, held=[button])
        for (x, y), (to_x, to_y) in zip(points, points[1:], strict=False):
            for share in (0.25, 0.5, 0.75, 1):
                self.point((x + (to_x - x) * share, y + (to_y - y) * share), keys, held=[button])
        if release:
            self.point(points[-1], keys)

    def pull(self, handle, factor):
        """Drags a handle of the gizmo to this many times its distance from the middle."""
        (x, y), (to_x, to_y) = self.middle("gizmo.center"), self.middle(handle)
        self.drag((to_x, to_y), (x + (to_x - x) * factor, y + (to_y - y) * factor))

    def press(self, key, *held):
        self.game.step(tap=key, held=held)

    def command(self, key, *held):
        self.press(key, "LeftControl", *held)

    def type(self, tag, text, then="Enter"):
        self.click(tag)
        self.command("A")
        self.game.step(text=text)
        if then:
            self.press(then)

    def choose(self, menu, item):
        self.click(menu)
        if "menu.search" in self.controls():
            self.game.step(text=item)
        self.click(f"menu/{item}")

    def draws(self):
        return [node["Draw"] for node in self.game.scene()["nodes"] if "Draw" in node]


def open_editor(folder, *options, program=PAWL, display=None):
    game = pawl_bridge.launch(
        folder,
        *options,
        program=program,
        edit=True,
        headless=not display,
        env=environment(DISPLAY=display) if display else environment(),
        timeout=PATIENCE,
    )
    game.step()
    return Hands(game)


def limit_files(hands, size):
    """A write past this size kills the editor, unless it was started by `tolerant_program`."""
    resource.prlimit(hands.game.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def tolerant_program(folder):
    """A pawl for which a write past the limit fails, as one to a full disk does."""
    program = folder / "pawl"
    program.write_text(f'#!/bin/sh\ntrap "" XFSZ\nexec {shlex.quote(str(PAWL))} "$@"\n')
    program.chmod(0o755)
    return program


def workshop(folder):
    return copy_game(FIXTURES / "editor", folder)


def changed_lines(old, new):
    """The lines that are new, without their indentation. As many must have gone."""
    lines = list(difflib.ndiff(old.splitlines(), new.splitlines()))
    added = [line[2:].strip() for line in lines if line.startswith("+")]
    assert len(added) == sum(line.startswith("-") for line in lines)
    return added


def xyz(vector):
    return [vector[axis] for axis in "xyz"]
