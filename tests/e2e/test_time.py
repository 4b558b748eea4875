"""The Bridge's ops on state and time, replays, and saves."""

import json
import random
import re

import pytest

from pawl_bridge import BridgeError, find_draw
from support import (
    EXAMPLES,
    FIXTURES,
    GAMES,
    PONG,
    copy_game,
    edit,
    exit_status,
    launch,
    logged,
    pawl,
    write_variant,
)

SAVED, LOADED, MISSING, REFUSED, FAILED = (f"answer {n}" for n in range(1, 6))
KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right", "Space"]
EVERY_GAME = [*EXAMPLES, GAMES / "tangle", GAMES / "swarm", PONG.parent / "c-game"]


@pytest.fixture
def project(tmp_path):
    return copy_game(GAMES / "tangle", tmp_path / "tangle")


@pytest.fixture
def game(project):
    with launch(project) as game:
        for _ in range(6):
            game.step(5, held="W", tap="Space")
        yield game


def replay(project, path, *options):
    return pawl("run", project, "--headless", "--replay", path, "--hash", *options)


@pytest.mark.parametrize("folder", EVERY_GAME, ids=lambda p: p.name)
def test_random_play_with_random_rewinds_equals_playing_straight(folder, tmp_path):
    dice = random.Random(folder.name)
    path, kept, seen = [], [], {}

    def play(game, move):
        game.step(move[0], held=move[1], tap=move[2], mouse=move[3])

    with launch(folder, "--record", tmp_path / "run.replay", "--timeline", "1") as game:
        for _ in range(80):
            roll = dice.random()
            if roll < 0.15 and path:
                count = dice.randint(1, min(len(path), 4))
                game.rewind(sum(move[0] for move in path[-count:]))
                path = path[:-count]
            elif roll < 0.25:
                kept.append((game.snapshot(), path))
            elif roll < 0.3 and kept:
                snapshot, path = dice.choice(kept)
                game.restore(snapshot)
            else:
                held, tap = tuple(dice.sample(KEYS, 2)), tuple(dice.sample(KEYS, 1))
                path = [*path, (dice.randint(1, 90), held, tap, (dice.random(), 0))]
                play(game, path[-1])
            assert seen.setdefault(tuple(path), game.hash()) == game.hash()
        wanted = game.hash(), game.scene()
        game.quit()
        assert exit_status(game) == 0
    with launch(folder) as game:
        for move in path:
            play(game, move)
        assert (game.hash(), game.scene()) == wanted
    done = replay(folder, tmp_path / "run.replay")
    assert (done.returncode, done.stderr, done.stdout.splitlines()[-1]) == (0, "", wanted[0])
    assert len(set(seen.values())) > 5


def test_state_is_read_by_path(game):
    assert game.state("Pos.Z") == pytest.approx(-0.25, abs=1e-15)
    assert game.state("Window[1]") == game.state("Cells.2") == game.state("Self.Chosen")
    assert game.state("Shapes[1]") == {"Side": 2}
    assert game.state("Odd") == "NaN"
    assert game.state("total") > 0
    assert game.state("Count") == "<func main.counter.func1>"
    assert game.state()["Self"] == "<back to main.Game>"
    assert game.state(depth=1)["Pos"] == "<vec.V3>"
    key, count = next(iter(game.state("Items").items()))
    assert game.state(f'Items["{key}"]') == game.state(f"Items.{key}") == count


@pytest.mark.parametrize(
    ("op", "fields", "complaint"),
    [
        ("state", {"path": "pos.Z"}, "did you mean Pos"),
        ("state", {"path": "Cells[6]"}, "length 6"),
        ("state", {"path": "Cells[1"}, "not a path"),
        ("state", {"path": "Items.nothing"}, "no key"),
        ("set", {"path": "Ring.N", "value": 40000}, "within its range"),
        ("set", {"path": "Pos", "value": {"X": 5, "Q": 1}}, 'no field "Q"'),
        ("set", {"path": "Items.fresh", "value": "x"}, "whole number"),
        ("set", {"path": "Shapes[0].R", "value": 1}, "interface"),
        ("set", {"path": "Shapes[1]", "value": None}, "nil"),
        ("set", {"path": "Best"}, "value"),
        ("set", {"path": "Best", "value": 2.5}, "whole number"),
        ("set", {"path": "Ring.N", "value": 4e4}, "within its range"),
        ("rewind", {"n": 31}, "goes back 30"),
        ("restore", {"id": 1}, "snapshot"),
        ("step", {"until": "Best"}, "condition"),
        ("step", {"until": 'Best == "x"'}, "compared"),
        ("scene", {"only": ["cameras"]}, "cameras"),
        ("record", {"path": "no/such/folder"}, "cannot write"),
    ],
)
def test_a_refused_request_changes_nothing(game, op, fields, complaint):
    before = game.hash(), game.scene()
    with pytest.raises(BridgeError, match=complaint):
        game.request(op, **fields)
    assert (game.hash(), game.scene()) == before


def test_edits_show_at_once_and_are_journalled(game, project, tmp_path):
    game.set("Pos", {"Y": 2})
    assert find_draw(game.scene(), 1)["pos"] == {"x": 0, "y": 2, "z": -0.25}
    edits = {"Items.sword": 2**62, "Name": 'a"\n😀', "Window": [4, 5], "Odd": "-Inf", "total": -7}
    edits["Best"] = -3.0
    for path, value in edits.items():
        game.set(path, value)
    assert {path: game.state(path) for path in edits} == edits
    game.step(20)
    wanted = game.hash()
    game.record(tmp_path / "run.replay")
    assert replay(project, tmp_path / "run.replay").stdout == wanted + "\n"
    assert (game.rewind(19), game.state("Pos.Y")) == (31, 2)
    assert (game.rewind(2), game.state("Pos.Y")) == (29, 0)


def test_stepping_until_a_condition(game):
    reply = game.step(held="S", until="Pos.Z > 0.251")
    assert (reply["met"], reply["steps"]) == (True, 91)
    reply = game.step(9, until='Name == "a<b"')
    assert (reply["met"], reply["steps"]) == (False, 100)


def test_filtered_and_diffed_scenes_are_small(game):
    assert game.nodes(ids=[1], fields=["pos"]) == [
        {"Draw": {"id": 1, "pos": {"x": 0, "y": 0, "z": -0.25}}}
    ]
    assert len(game.nodes(meshes=["sphere"])) == 18
    assert list(game.request("scene", only=["camera"])["scene"]) == ["camera"]
    assert len(game.scene_changes()["scene"]["nodes"]) == 19
    assert game.scene_changes()["scene"] == {"nodes": []}
    game.rewind(5)
    changes = game.scene_changes()
    assert [list(node["Draw"]) for node in changes["scene"]["nodes"]] == [["id", "pos"]]
    assert changes["removed"] == [{"id": 25}, {"id": 26}, {"id": 27}]
    assert "ui" in changes["scene"]


def test_the_ui_is_laid_out():
    with launch(GAMES / "first", "--size", "400x300") as game:
        layout = game.ui()
    (box,), (line,) = layout["boxes"], layout["texts"]
    assert (layout["width"], line["text"]) == (400, "Jumps: 0")
    assert box["x"] + box["width"] / 2 == pytest.approx(200, abs=1)
    assert box["x"] < line["x"] < line["x"] + line["width"] < box["x"] + box["width"]


def test_logs_are_numbered_and_a_rewind_repeats_none(game):
    game.step(3, tap="L")
    first = game.logs()
    assert first["lines"] == [{"step": 32, "kind": "print", "text": MISSING}]
    game.rewind(1)
    assert game.logs(first["next"])["lines"] == []


def test_a_recording_survives_a_kill_and_any_cut(project, tmp_path):
    path = tmp_path / "run.replay"
    with launch(project, "--record", path, "--seed", "5") as game:
        game.step(100, tap="Space", gamepads=[{"left_stick": (0.3, 0)}])
        earlier = game.hash()
        game.step(100, held="W")
        wanted = game.hash()
        game.process.kill()
    done = replay(project, path)
    assert (done.returncode, done.stdout) == (0, wanted + "\n")
    assert "cut short" in done.stderr
    whole = path.read_bytes()
    path.write_bytes(whole[:-3])
    assert replay(project, path).stdout == earlier + "\n"
    path.write_bytes(whole[:-3] + bytes([whole[-3] ^ 1]) + whole[-2:])
    done = replay(project, path)
    assert (done.returncode, "damaged" in done.stderr) == (1, True)


def test_a_divergence_names_its_step_and_field(tmp_path):
    path = tmp_path / "run.replay"
    with launch(GAMES / "first") as game:
        game.step(136, held="W")
        game.step(200, tap="Space")
        game.record(path)
    write_variant(tmp_path, "g.Jumps++", "g.Jumps += 2")
    done = replay(tmp_path, path)
    assert done.returncode == 1
    assert "diverges at step 137: by step 240 it differs in Jumps; the code has" in done.stderr
    assert replay(tmp_path, path, "--record", path).returncode == 1
    assert replay(tmp_path, path).returncode == 0, "recording over it accepts the change"


def test_adding_or_reordering_fields_is_no_divergence(tmp_path):
    with launch(GAMES / "first") as game:
        game.step(200, held="W", tap="Space")
        game.record(tmp_path / "run.replay")
        wanted = game.hash() + "\n"
    write_variant(tmp_path, "Pos   vec.V3\n\tJumps int", "Jumps int\n\tPos vec.V3")
    assert replay(tmp_path, tmp_path / "run.replay").stdout == wanted
    write_variant(tmp_path, "Jumps int", "Extra, Jumps int")
    done = replay(tmp_path, tmp_path / "run.replay")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout != wanted


def test_a_panic_writes_the_replay_that_reproduces_it(tmp_path):
    line = write_variant(tmp_path, "g.Jumps++", "g.Jumps = 10 / (10 - g.Jumps)")
    with launch(tmp_path) as game:
        game.set("Jumps", 10)
        game.step(50, held="W")
        with pytest.raises(BridgeError, match="divide"):
            game.step(tap="Space")
        assert exit_status(game) == 1
    done = replay(tmp_path, tmp_path / ".pawl/panic.replay")
    assert done.returncode == 1
    assert re.search(rf"main\.go:{line}:.*divide", done.stderr)
    write_variant(tmp_path, "g.Jumps++", "g.Jumps--")
    assert replay(tmp_path, tmp_path / ".pawl/panic.replay").returncode == 0


def test_a_loaded_save_plays_on_exactly_as_the_original_did(game, project):
    assert game.step(tap="K")["commands"] == ["Save"]
    saved = game.hash()
    game.step(50, tap="Space")
    wanted = game.hash(), game.scene()
    with launch(project, "--seed", "9") as other:
        other.step(tap="L")
        assert other.hash() == saved
        other.step(50, tap="Space")
        assert (other.hash(), other.scene()) == wanted
        assert (logged(game, "print"), logged(other, "print")) == ([SAVED], [LOADED])
        other.record(project / "run.replay")
        (project / ".pawl/saves/slot.save").unlink()
        other.rewind(25)
        other.step(25)
        assert other.hash() == wanted[0], "the journal has its own copy"
    assert replay(project, project / "run.replay").stdout.splitlines()[-1] == wanted[0]


def test_a_world_is_saved_with_the_rest(tmp_path):
    with launch(GAMES / "swarm", "--saves", tmp_path) as game:
        for keys in ["W", "A", "WA", "D", "W"]:
            game.step(9, tap=list(keys))
        outcomes = []
        for key in "KL":
            game.step(tap=key)
            game.step(99, tap="W")
            outcomes.append((game.hash(), game.scene()))
    assert outcomes[0] == outcomes[1]
    assert len(outcomes[0][1]["nodes"]) == 4


def test_a_long_list_and_a_doubling_graph_are_saved_and_hashed_in_linear_time(project):
    knots = """for range 100_000 { g.Ring = &Link{Next: g.Ring} }
    for range 60 { doubling = [2]any{doubling, doubling} }"""
    edit(project / "main.go", 'g.Problem = errors.New("none")', knots)
    edit(project / "main.go", "var total int", 'var total int\nvar doubling any = errors.New("")')
    with launch(project) as game:
        game.step(tap="K")
        saved = game.hash()
        game.step(tap="L")
        assert game.hash() == saved
        with pytest.raises(BridgeError, match="lesser depth"):
            game.state("doubling")


def test_one_field_can_be_loaded_alone(game, project):
    game.step(tap="K")
    with launch(project) as other:
        other.step(tap="B")
        assert (other.state("Best"), other.state("Pos.Z"), other.state("Shapes")) == (6, 0, [])
        assert other.state("total") < 20


def test_a_save_from_older_code_loads_after_fields_change(game, project):
    game.step(tap="K")
    cells = game.state("Cells")
    edit(project / "main.go", "Best    int\n", "Lives int\n")
    edit(project / "main.go", "Self    *Game", "Self *Game\nBest int")
    edit(project / "main.go", "[6]int", "[8]int")
    edit(project / "main.go", "&Game{", "&Game{Lives: 3, ")
    with launch(project) as newer:
        newer.step(tap="L")
        assert (newer.state("Best"), newer.state("Lives")) == (6, 3)
        assert newer.state("Cells") == [*cells, 0, 0]
        newer.set("Chosen", 77)
        assert newer.state("Cells[2]") == newer.state("Window[1]") == 77


@pytest.mark.parametrize("damage", [lambda b: b[:-9], lambda b: b"", lambda b: b[:99] + b[100:]])
def test_a_damaged_save_is_refused_and_the_previous_one_kept(game, project, damage):
    game.step(tap="K")
    game.step(tap=["K", "Space"])
    game.step(tap="Space")
    path = project / ".pawl/saves/slot.save"
    path.write_bytes(damage(path.read_bytes()))
    game.step(2, tap="L")
    assert (logged(game, "print")[-1], game.state("Best")) == (REFUSED, 8)
    assert re.search(r"slot\.save.*damaged.*slot\.previous", logged(game, "note")[0])
    game.step(tap="K")
    game.step(tap="O")
    assert game.state("Best") == 6, "a damaged save never replaces the previous one"


def test_a_save_that_cannot_be_written_is_answered(project):
    with launch(project, "--saves", project / "main.go/saves") as game:
        game.step(2, tap="K")
        assert logged(game, "print") == [FAILED]


def test_a_saves_name_stays_in_its_folder(project):
    edit(project / "main.go", 'scene.Save("slot")', 'scene.Save("../slot")')
    with launch(project) as game, pytest.raises(BridgeError, match="plain file name"):
        game.step(tap="K")


def test_files_of_format_1_still_open(project):
    expected = (FIXTURES / "tangle-1.hashes").read_text().split()
    done = replay(project, FIXTURES / "tangle-1.replay")
    assert (done.returncode, done.stderr, done.stdout.split()[-1]) == (0, "", expected[0])
    (project / "slot.save").write_bytes((FIXTURES / "tangle-1.save").read_bytes())
    with launch(project, "--saves", project) as game:
        game.step(tap="L")
        assert game.hash() == expected[1]


def test_inspect_describes_saves_and_replays():
    save = json.loads(pawl("inspect", FIXTURES / "tangle-1.save", "--json").stdout)
    assert (save["kind"], save["step"], save["state"]["Best"]) == ("save", 201, 4)
    assert save["variables"]["total"] > 0
    run = json.loads(pawl("inspect", FIXTURES / "tangle-1.replay", "--json").stdout)
    assert (run["seed"], run["steps"], run["edits"], run["complete"]) == (7, 302, 1, True)
    assert run["presses"]["Space"] == 5
    assert "\n  Best: 4\n" in pawl("inspect", FIXTURES / "tangle-1.save").stdout
    done = pawl("inspect", PONG / "main.go")
    assert (done.returncode, done.stdout) == (1, "")


def test_an_output_never_replaces_another_kind_of_file(game, project):
    source = project / "main.go"
    before = source.read_bytes()
    for op in ["record", "screenshot"]:
        with pytest.raises(BridgeError, match="another kind of file"):
            game.request(op, path="main.go")
        game.request(op, path=op)
        game.request(op, path=op)
    run = ["run", "--headless", "--steps", 1]
    for words in [[*run, "--record"], [*run, "--screenshot"], ["test", "--junit"]]:
        done = pawl(*words, source, cwd=project)
        assert (done.returncode, "another kind of file" in done.stderr) == (1, True)
    assert source.read_bytes() == before


@pytest.fixture
def jumps(tmp_path):
    with launch(GAMES / "first") as game:
        game.step(200, held="W")
        game.step(9, tap="Space")
        game.record(tmp_path / "run.replay")
    return copy_game(GAMES / "first", tmp_path) / "run.replay"


def test_a_replay_at_another_rate_is_refused(jumps, tmp_path):
    (tmp_path / "pawl.ron").write_text("(rate: 60)")
    done = replay(tmp_path, jumps)
    assert (done.returncode, done.stdout) == (1, "")
    assert "has 120 steps a second, and the game now has 60" in done.stderr


def test_a_replay_says_what_it_cannot_compare(jumps, tmp_path):
    edit(tmp_path / "main.go", "Jumps", "Hops")
    done = replay(tmp_path, jumps)
    assert (done.returncode, "no longer has Jumps;" in done.stderr) == (0, True)
    done = replay(PONG, jumps)
    assert (done.returncode, "none of the fields" in done.stderr) == (1, True)


def test_a_replay_is_recorded_over_only_once_it_has_ended(jumps, tmp_path):
    before = jumps.read_bytes()
    assert "left as it was" in replay(tmp_path, jumps, "--record", jumps, "--steps", 5).stderr
    write_variant(tmp_path, "g.Jumps++", "panic(1)")
    assert replay(tmp_path, jumps, "--record", jumps).returncode == 1
    assert jumps.read_bytes() == before
