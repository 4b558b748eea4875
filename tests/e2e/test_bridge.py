"""The Bridge's protocol, byte for byte where it is fixed."""

import json
import socket
import subprocess

import pytest

import pawl_bridge
from pawl_bridge import BridgeError, texts
from support import GAMES, PATIENCE, PAWL, environment, exit_status, free_port, launch, pawl


class Wire:
    """A connection that sends raw bytes."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.replies = self.socket.makefile("rb")

    def ask(self, line):
        self.socket.sendall(line + b"\n")
        return self.replies.readline()

    def error(self, line):
        reply = json.loads(self.ask(line))
        assert list(reply) == ["ok", "error"]
        assert reply["ok"] is False
        return reply["error"]

    def steps(self):
        return json.loads(self.ask(b'{"op":"hello"}'))["steps"]

    def close(self):
        self.replies.close()
        self.socket.close()


@pytest.fixture
def game():
    with launch(GAMES / "echo", "--size", "64x64") as launched:
        yield launched


@pytest.fixture
def wire(game):
    game.disconnect()
    connection = Wire(game.port)
    yield connection
    connection.close()


def test_replies_have_their_fields_in_order(wire):
    hello = b'{"ok":true,"protocol":1,"step_hz":120,"steps":0,"headless":true}\n'
    assert wire.ask(b'{"op":"hello","unknown":[{}]}\r') == hello
    step = json.loads(wire.ask(b'{"op":"step"}'))
    assert list(step.items())[:3] == [("ok", True), ("steps", 1), ("commands", [])]
    counts = dict.fromkeys(["step", "allocs", "deallocs", "reallocs", "live"], int)
    types = {name: type(value) for name, value in step["alloc"].items()}
    assert types == {**counts, "step_us": float, "view_us": float}
    scene = json.loads(wire.ask(b'{"op":"scene"}'))
    assert list(scene) == ["ok", "steps", "scene", "results"]
    assert list(scene["scene"])[:6] == ["camera", "nodes", "cursor", "sky", "ui", "queries"]
    assert scene["results"] == {"contacts": [], "rays": [], "overlaps": []}
    assert wire.ask(b'{"op":"quit"}') == b'{"ok":true}\n'


def test_keys_follow_the_rules_for_held_and_tapped(game):
    game.step(2, held="W", tap="Space", mouse=(3, -0.5))
    game.disconnect()
    with pawl_bridge.connect(game.port) as again:
        again.step(held="W")
        again.step(2)
        seen = texts(again.scene())
    assert seen == ["+W =W +Space -Space mouse{3 -0.5}", "=W", "=W", "-W", ""]


def test_gamepads_last_for_the_request_that_lists_them(game):
    pad = {"slot": 2, "held": ["South"], "left_stick": (0, 0.1), "right_trigger": 1}
    game.step(2, gamepads=[pad])
    game.step(gamepads=[{"tap": ["South"]}])
    assert texts(game.scene()) == [
        "pad2{0 0.1}1 +South =South",
        "pad2{0 0.1}1 =South",
        "pad0{0 0}0 +South -South -South",
    ]


def test_every_key_of_the_protocol_is_known(game):
    names = """Space Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash
        RightBracket GraveAccent World1 World2 Escape Enter Tab Backspace Insert Delete Right Left
        Down Up PageUp PageDown Home End CapsLock ScrollLock NumLock PrintScreen Pause KpDecimal
        KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual LeftShift LeftControl LeftAlt LeftSuper
        RightShift RightControl RightAlt RightSuper Menu"""
    keys = [*names.split(), *"ABCDEFGHIJKLMNOPQRSTUVWYZ", *(f"F{n}" for n in range(1, 26))]
    keys += [f"{row}{n}" for row in ("Num", "Kp") for n in range(10)]
    assert game.step(9, held=keys)["steps"] == 1, "Escape quits at the first step"


STEP_ERRORS = [
    *(({"n": n}, '"n" must be a whole number of 1 or more') for n in (0, -1, 1.0, "2", 10**30)),
    ({"held": "W"}, '"held" must be a list of Key names'),
    ({"tap": ["W", 3]}, '"tap" must be a list of Key names'),
    ({"held": ["W"], "tap": ["w"]}, 'unknown Key "w" in "tap"'),
    *(({"mouse": m}, '"mouse" must be [dx, dy]') for m in ([1], [1, 2, 3], [1, "2"], 4)),
    *(({"gamepads": g}, '"gamepads" must be a list of objects') for g in ({}, [1])),
    ({"gamepads": [{"slot": 4}]}, '"slot" must be a whole number from 0 to 3'),
    ({"gamepads": [{}, {"slot": 0}]}, "two gamepads have slot 0"),
    ({"gamepads": [{"tap": 1}]}, '"tap" must be a list of Button names'),
    ({"gamepads": [{"held": ["A"]}]}, 'unknown Button "A" in "held"'),
    ({"gamepads": [{"right_stick": [1, 1]}]}, '"right_stick" must be [x, y] inside the unit disc'),
    ({"gamepads": [{"left_trigger": 2}]}, '"left_trigger" must be a number from 0 to 1'),
]


def test_a_refused_step_says_why_and_changes_nothing(game):
    for fields, message in STEP_ERRORS:
        with pytest.raises(BridgeError) as refusal:
            game.request("step", **fields)
        assert str(refusal.value) == message
    game.step()
    assert texts(game.scene()) == [""]


def test_malformed_requests_leave_the_connection_open(wire):
    for line in (b"", b"step", b'{"op":', b"\xff\x00", b"[" * 100_000):
        assert wire.error(line).startswith("the request is not JSON: ")
    assert wire.error(b"[1]") == "the request is not a JSON object"
    assert wire.error(b'{"op":1}') == 'the request has no "op" string'
    assert wire.error('{"op":"d\\"é"}'.encode()) == 'unknown op "d"é"'
    for op in (b"tell", b"ask", b"listen"):
        assert wire.error(b'{"op":"%s"}' % op) == "not yet"
    for path in (b'""', b"1", b'"a\\u0000b"'):
        assert wire.error(b'{"op":"screenshot","path":%s}' % path) == '"path" must be a file path'
    assert wire.steps() == 0


def test_a_request_may_be_one_mebibyte_and_no_more(wire):
    assert json.loads(wire.ask(b'{"op":"step"}'.ljust(1 << 20)))["ok"]
    for size in ((1 << 20) + 1, 9 << 20):
        assert wire.error(b'{"op":"step"}'.rjust(size)) == "the request is longer than 1 MiB"
    assert wire.steps() == 1


@pytest.mark.parametrize("path_size", [1, 2 << 20])
def test_the_body_of_an_http_request_is_never_obeyed(game, wire, path_size):
    request = b'POST %s HTTP/1.1\r\nHost: x\r\n\r\n{"op":"step"}' % (b"/" * path_size)
    assert wire.error(request).startswith("the request is not JSON: ")
    assert wire.replies.readline() == b""
    with pawl_bridge.connect(game.port) as again:
        assert again.hello()["steps"] == 0


def test_a_second_client_waits_and_a_vanished_one_is_still_served(game, wire):
    assert wire.steps() == 0
    second = Wire(game.port)
    second.socket.sendall(b'{"op":"hello"}\n')
    wire.socket.sendall(b'{"op":"step","n":40}\n{"op":"step","n":2}\n{"op":"st')
    wire.close()
    assert json.loads(second.replies.readline())["steps"] == 42
    second.close()


def test_screenshot_paths_start_from_the_game_and_failures_say_why(tmp_path):
    (tmp_path / "main.go").write_text((GAMES / "echo/main.go").read_text())
    with launch(tmp_path, "--size", "40x30") as game:
        reply = game.request("screenshot", path="a.png")
        assert reply == {"ok": True, "path": "a.png", "physical": [40, 30], "logical": [40, 30]}
        assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
        with pytest.raises(BridgeError, match=r'^the host cannot write "no/a.png": No such file'):
            game.request("screenshot", path="no/a.png")


def test_a_panic_is_the_reply_and_ends_a_headless_run(game):
    with pytest.raises(BridgeError, match=r"main\.go:\d+:.*asked to"):
        game.step(5, tap="X")
    assert exit_status(game) == 1


@pytest.mark.parametrize("prefix", ["ROCCO", "PAWL"])
def test_the_environment_can_set_up_a_run(prefix):
    port = free_port()
    settings = {"BRIDGE": str(port), "HEADLESS": "1", "EXIT_AFTER_FRAMES": "7"}
    variables = {f"{prefix}_{name}": value for name, value in settings.items()}
    process = subprocess.Popen([PAWL, "run"], cwd=GAMES / "first", env=environment(**variables))
    try:
        with pawl_bridge.connect(port, wait=PATIENCE) as game:
            assert game.step(100)["steps"] == 7
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()


def test_a_bad_or_busy_port_exits_1(game):
    for port in ("0", "65536", "80x", "+80", str(game.port)):
        done = pawl("run", GAMES / "first", "--headless", ROCCO_BRIDGE=port)
        assert (done.returncode, port in done.stderr) == (1, True)


def test_it_listens_on_loopback_only(game):
    with open(f"/proc/{game.process.pid}/net/tcp") as table:
        rows = [line.split() for line in table]
    mine = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{game.port:04X}")]
    assert mine == [f"0100007F:{game.port:04X}"]
