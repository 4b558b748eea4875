"""The editor loses nothing: not to undoing, a kill, a full disk or another program."""

import os
import random
import re
import resource
import shutil
import signal

import pytest

from editor_hands import YARD, changed_lines, limit_files, open_editor, tolerant_program, workshop
from support import FIXTURES, PATIENCE, edit, eventually, pawl

SEEDS = int(os.environ.get("EDITOR_SEEDS", "3"))
MOVED = '(name: "crate", components: [Transform(pos: (8, 0.5, 1)), Draw(mesh: "cube"), Spin(speed: 1)]),'  # noqa: E501
ENCODINGS = {
    "plain": lambda text: text.encode(),
    "a mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16 and tabs": lambda text: text.replace("    ", "\t").encode("utf-16"),
}


@pytest.fixture
def folder(tmp_path):
    return workshop(tmp_path / "Zoë's game")


def move_crate(hands, x="8"):
    hands.select("crate")
    hands.type("Transform.Pos.X", x)


def crate_x(hands):
    hands.select("crate")
    return hands.number("Transform.Pos.X")


def kill(hands):
    hands.game.process.kill()
    hands.game.process.wait(PATIENCE)
    hands.game.disconnect()


def drafts(folder):
    return sorted(path.name for path in folder.glob(".pawl/unsaved/*.draft"))


def repeat(hands, key, until):
    """Returns how many presses did something."""
    for count in range(500):
        hands.command(key)
        if hands.says(until):
            return count
    raise AssertionError(f"the editor never said {until}")


def edit_at_random(hands, pick):
    """Does one thing that a person could, sensible or not."""
    controls, rows = hands.controls(), list(hands.rows().values())
    inspector = controls["inspector"]
    fields = [
        tag
        for tag, found in controls.items()
        if found["x"] > inspector["x"]
        and inspector["y"] < found["y"] < inspector["y"] + inspector["height"] - found["height"]
        and tag != "origin.open"
    ]
    handles = [tag for tag in controls if tag.startswith("gizmo.")]
    deed = pick.choice(["row"] * 3 + ["field"] * 7 + ["gizmo"] * 2 + ["tree", "add", "key", "key"])
    if deed == "field" and fields:
        hands.click(pick.choice(fields))
    elif deed == "gizmo" and handles:
        handle = pick.choice(handles)
        hands.drag(hands.middle(handle), hands.beside(handle, *pick.sample(range(-60, 60), 2)))
        hands.press(pick.choice("WERX"))
    elif deed == "tree":
        x, y = pick.choice(rows)
        hands.drag(pick.choice(rows), (x, y - pick.choice([0, 8])))
    elif deed == "add":
        hands.click(pick.choice(["add", "import"]))
    elif deed == "key":
        hands.press(*pick.choice([["Delete"], ["Right"], *([k, "LeftControl"] for k in "DDZYS")]))
    else:
        hands.click(pick.choice(rows), keys=pick.choice([[], [], ["LeftControl"]]))

    controls = hands.controls()
    items = [tag for tag in controls if tag.startswith(("menu/", "swatch."))][:11]
    if items:
        hands.click(pick.choice(items))
    elif any(found["focused"] and found["kind"] == "Field" for found in controls.values()):
        hands.command("A")
        hands.game.step(text=pick.choice(["2", "-0.25", "1e3", "crate", 'é"\\', "#80c0ff", "a/b"]))
        hands.press("Enter")
    if "menu.outside" in hands.controls():
        hands.press("Escape")


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_edits_all_undone_give_back_the_same_bytes(folder, seed):
    scene = folder / YARD
    original = list(ENCODINGS.values())[seed % 3](scene.read_text())
    scene.write_bytes(original)
    pick = random.Random(seed)
    with open_editor(folder) as hands:
        shown = hands.draws()
        for _ in range(70):
            edit_at_random(hands, pick)
        repeat(hands, "Y", "nothing to redo")
        hands.command("S")
        edited = scene.read_bytes()
        assert edited != original
        assert pawl("check", folder).stderr == ""
        undone = repeat(hands, "Z", "nothing to undo")
        assert undone >= 5
        hands.command("S")
        assert (scene.read_bytes(), hands.draws()) == (original, shown)
        for _ in range(undone):
            hands.command("Y")
        hands.command("S")
        assert scene.read_bytes() == edited


def test_one_history_covers_every_file_and_their_making(folder):
    def files():
        hands.command("S")
        paths = (path for path in folder.rglob("*.*") if ".pawl" not in path.parts)
        return {path.name: path.read_bytes() for path in paths}

    with open_editor(folder) as hands:
        states = [files()]
        for deed in (
            lambda: move_crate(hands),
            lambda: hands.click("tab.palette", "material.add"),
            lambda: (hands.command("N"), hands.type("new.name", "cellar")),
            lambda: (hands.click("tab.settings"), hands.type("project.title", "Zoë")),
            lambda: hands.choose("add", "cube"),
        ):
            deed()
            states.append(files())
            assert states[-1] != states[-2]
        for state in reversed(states[:-1]):
            hands.command("Z")
            assert files() == state
        assert "crate" in hands.rows()
        for state in states[1:]:
            hands.command("Y")
            assert files() == state
        assert "cube" in hands.rows()


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_save_changes_only_what_changed(folder, encoding):
    scene, encode = folder / YARD, ENCODINGS[encoding]
    text = scene.read_text().replace("Spin(speed: 1)", "Spin(speed: 1, wobble: 2), Later(a: [1])")
    text = text.replace("    version: 1,\n", "    version: 1,\n    author: 'Z',\n")
    scene.write_bytes(encode(text))
    with open_editor(folder) as hands:
        move_crate(hands)
        hands.command("S")
        assert scene.read_bytes() == encode(text.replace("(3, 0.5, 1)", "(8, 0.5, 1)"))
        hands.click("tab.console")
        assert any(re.match(rf"{YARD}:4:\d: unknown field author", text) for text in hands.texts())


def test_unsaved_work_survives_a_kill(folder):
    original = (folder / YARD).read_text()
    hands = open_editor(folder)
    move_crate(hands)
    hands.command("N")
    hands.type("new.name", "cellar")
    kill(hands)
    assert (folder / YARD).read_text() == original
    with open_editor(folder) as hands:
        assert hands.says("Recovered unsaved work")
        hands.command("S")
    assert changed_lines(original, (folder / YARD).read_text()) == [MOVED]
    assert (folder / "assets/scenes/cellar.scene.ron").exists()
    assert drafts(folder) == []


def test_two_editors_keep_their_unsaved_work_apart(folder):
    first = open_editor(folder)
    move_crate(first, "8")
    second = open_editor(folder)
    assert crate_x(second) == 3
    move_crate(second, "9")
    kill(first)
    kill(second)
    with open_editor(folder) as first, open_editor(folder) as second:
        assert (crate_x(first), crate_x(second)) == (8, 9)


def test_a_draft_of_the_first_format_is_recovered_and_any_other_is_kept(folder):
    shutil.copytree(FIXTURES / "drafts-1", folder / ".pawl/unsaved")
    with open_editor(folder) as hands:
        assert crate_x(hands) == 8
    (draft,) = folder.glob(".pawl/unsaved/*")
    later = draft.read_bytes().replace(b"pawl draft 1", b"pawl draft 2")
    draft.write_bytes(later)
    with open_editor(folder) as hands:
        assert hands.says("cannot be read")
        move_crate(hands, "5")
        hands.command("S")
    assert [path.read_bytes() for path in folder.glob(".pawl/unsaved/*")] == [later]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(folder, restarts):
    scene = folder / YARD
    hands = open_editor(folder)
    move_crate(hands)
    if restarts:
        kill(hands)
    edit(scene, "(3, 0.5, 1)", "(-1, 0.5, 1)")
    theirs = scene.read_text()
    with open_editor(folder) if restarts else hands as hands:
        hands.command("S")
        assert hands.says("The file has changed on disk")
        hands.click("cancel")
        assert scene.read_text() == theirs
        hands.command("S")
        hands.click("conflict.load")
        assert crate_x(hands) == -1
        hands.command("Z")
        assert crate_x(hands) == 8

        edit(scene, "(-1, 0.5, 1)", "(-2, 0.5, 1)")
        hands.command("S")
        hands.click("conflict.overwrite")
        assert MOVED in scene.read_text()


def test_with_no_unsaved_work_a_change_on_disk_comes_in(folder):
    with open_editor(folder) as hands:
        edit(folder / YARD, "(3, 0.5, 1)", "(-1, 0.5, 1)")
        eventually(lambda: crate_x(hands) == -1)
        edit(folder / YARD, "entities: [", "entities: [ ] ]")
        eventually(lambda: hands.game.step() and hands.says("yard.scene.ron:4"))
        hands.command("Z")
        assert crate_x(hands) == -1


def test_a_full_disk_loses_nothing(folder, tmp_path):
    original = (folder / YARD).read_text()
    with open_editor(folder, program=tolerant_program(tmp_path)) as hands:
        limit_files(hands, 200)
        move_crate(hands)
        assert hands.says("cannot be kept safe")
        hands.command("S")
        assert hands.says("was not saved")
        assert (folder / YARD).read_text() == original
        assert not list(folder.rglob("*.tmp"))
        limit_files(hands, resource.RLIM_INFINITY)
        hands.game.step(300)
        assert len(drafts(folder)) == 1, "it tries again by itself"
        hands.command("S")
    assert MOVED in (folder / YARD).read_text()


def test_a_kill_in_the_middle_of_a_save_loses_nothing(folder):
    original = (folder / YARD).read_text()
    hands = open_editor(folder)
    move_crate(hands)
    resource.prlimit(hands.game.process.pid, resource.RLIMIT_CORE, (0, 0))
    limit_files(hands, 200)
    with pytest.raises(ConnectionError):
        hands.command("S")
    assert hands.game.process.wait(PATIENCE) == -signal.SIGXFSZ
    hands.game.disconnect()
    assert (folder / YARD).read_text() == original
    with open_editor(folder) as hands:
        hands.command("S")
    assert changed_lines(original, (folder / YARD).read_text()) == [MOVED]
