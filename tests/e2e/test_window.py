"""A real window on an X server of the test's own, with real key events."""

import queue
import re
import subprocess
import threading

import pytest
from PIL import Image

from pawl_bridge import BridgeError, texts
from support import (
    GAMES,
    PATIENCE,
    PAWL,
    edit,
    environment,
    exit_status,
    launch,
    write_variant,
    x_server,
)


@pytest.fixture
def display():
    with x_server() as name:
        yield name


def xdotool(display, *arguments):
    return subprocess.check_output(
        ["xdotool", *arguments], env=environment(DISPLAY=display), text=True, timeout=PATIENCE
    )


def focus(display, title):
    window = xdotool(display, "search", "--sync", "--onlyvisible", "--name", title).split()[0]
    xdotool(display, "windowfocus", "--sync", window)


class Played:
    """A game in a window, and the lines that it prints."""

    def __init__(self, display, project=GAMES / "echo", *options, verb="run"):
        command = [PAWL, verb, project, "--size", "160x120", *options]
        self.process = subprocess.Popen(
            command,
            env=environment(DISPLAY=display),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.lines = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in self.process.stdout:
            self.lines.put(line)

    def until(self, wanted):
        """Everything printed up to the line that holds `wanted`."""
        seen = ""
        while wanted not in seen:
            seen += self.lines.get(timeout=PATIENCE)
        return seen


@pytest.fixture
def played(display):
    game = Played(display)
    try:
        game.until("[]")
        focus(display, "echo")
        yield game
    finally:
        game.process.kill()
        game.process.wait()


def test_real_keys_reach_the_game(display, played):
    xdotool(display, "keydown", "w")
    assert played.until("[=W]").count("+W") == 1
    xdotool(display, "key", "--delay", "0", "space")
    assert played.until("-Space").count("+Space") == 1, "however short the press"
    xdotool(display, "keyup", "w")
    assert "+" not in played.until("-W")
    xdotool(display, "key", "Escape")
    assert played.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("painter", ["cpu", "gl"])
def test_a_movie_has_plain_keys(display, tmp_path, painter):
    folder = tmp_path / "reel"
    folder.mkdir()
    (folder / "pawl.ron").write_text('(title: "reel", rate: 10, movie: true)')
    (folder / "main.gos").write_text(
        """type Film struct{ Ticks int }
        func Init() *Film { return &Film{} }
        func (f *Film) Step(in input.State) {
            if f.Ticks++; f.Ticks == 1 { fmt.Println("rolling") }
        }
        func (f *Film) View() scene.Scene {
            return scene.Scene{Movie: scene.Movie{Scene: f.Ticks / 500, Scenes: 9},
                Shapes: []shape.Shape{shape.Rect{W: 960, H: 540}}}
        }"""
    )
    film = Played(display, folder, "--painter", painter)
    try:
        film.until("rolling")
        focus(display, "reel")
        for keys, clock in [("space d j", "50.00"), ("Up Up", "50.20"), ("Down", "50.10")]:
            xdotool(display, "key", *keys.split(), "p")
            assert f"reel-00{clock}.png" in film.until("saved")
        shot = Image.open(folder / "reel-0050.10.png").convert("L")
        assert (shot.getpixel((80, 5)), shot.getpixel((80, 60))) == (0, 255)
        xdotool(display, "key", "Escape")
        assert film.process.wait(PATIENCE) == 0
    finally:
        film.process.kill()
        film.process.wait()


def test_a_real_click_reaches_the_game_with_its_place(display, tmp_path):
    (tmp_path / "pawl.ron").write_text('(title: "clicks")')
    (tmp_path / "main.gos").write_text(
        """type Game struct{}
        func Init() *Game { return &Game{} }
        func (g *Game) View() scene.Scene { return scene.Scene{} }
        func (g *Game) Step(in input.State) {
            if in.Mouse.Pressed(input.MouseRight) { fmt.Println(in.Mouse.Pos); scene.Quit() }
        }"""
    )
    game = Played(display, tmp_path)
    try:
        window = xdotool(display, "search", "--sync", "--onlyvisible", "--name", "clicks").split()[
            0
        ]
        focus(display, "clicks")
        xdotool(display, "mousemove", "--window", window, "30", "40", "sleep", "0.2", "click", "3")
        assert "{30 40}" in game.until("}")
    finally:
        game.process.kill()
        game.process.wait()


def test_losing_focus_releases_the_keys(display, played):
    xdotool(display, "keydown", "w")
    played.until("[=W]")
    with launch(GAMES / "first", "--size", "64x64", headless=False, DISPLAY=display) as other:
        other.hello()
        focus(display, "first")
        assert "+W" not in played.until("-W")


def test_a_driven_window_ignores_real_keys_and_shows_a_panic(display, tmp_path):
    with launch(GAMES / "echo", "--size", "400x300", headless=False, DISPLAY=display) as game:
        assert game.hello()["headless"] is False
        focus(display, "echo")
        xdotool(display, "keydown", "w", "sleep", "0.2")
        game.step()
        assert texts(game.scene()) == [""]
        for _ in range(2):
            with pytest.raises(BridgeError, match="asked to"):
                game.step(tap="X")
        game.screenshot(tmp_path / "notice.png")
        game.quit()
        assert exit_status(game) == 1
    pixels = Image.open(tmp_path / "notice.png").convert("RGB").getdata()
    assert sum(min(pixel) > 200 for pixel in pixels) > 200, "the cause, in white"


def test_a_compile_error_leaves_the_window_open(display, tmp_path):
    write_variant(tmp_path, "g.Jumps++", "g.Jumps+++")
    with launch(tmp_path, "--size", "400x300", headless=False, DISPLAY=display) as game:
        with pytest.raises(BridgeError, match=r"main\.go:\d+:"):
            game.scene()
        assert game.screenshot(tmp_path / "notice.png")["logical"] == [400, 300]
        game.quit()
        assert exit_status(game) == 1


COUNTING = """package main

import (
	"fmt"

	"pawl/input"
	"pawl/scene"
)

type Game struct{ N, Taps int }

func Init() *Game { return &Game{} }

func (g *Game) Step(in input.State) {
	g.N++
	if in.Pressed(input.Space) {
		g.Taps++
	}
	fmt.Println("old", g.N, "taps", g.Taps, in.Held(input.F5))
	if in.Pressed(input.X) {
		panic("asked to")
	}
}

func (g *Game) View() scene.Scene { return scene.Scene{} }
"""


@pytest.fixture
def counting(display, tmp_path):
    (tmp_path / "counting").mkdir()
    (tmp_path / "counting/main.go").write_text(COUNTING)
    game = Played(display, tmp_path / "counting")
    game.source = tmp_path / "counting/main.go"
    try:
        game.until("old 30 ")
        focus(display, "counting")
        yield game
    finally:
        game.process.kill()
        game.process.wait()


def counts(text):
    return [int(n) for n in re.findall(r"^(?:old|new) (\d+)", text, re.M)]


def test_a_panic_pauses_at_the_last_good_step_and_a_save_resumes(display, counting):
    xdotool(display, "key", "x")
    failed = counts(counting.until("panic.replay"))[-1]
    edit(counting.source, '"old"', '"new" +')
    assert counts(counting.until("main.go:")) == [], "a broken save changes nothing"
    edit(counting.source, '"new" +', '"new"')
    assert counts(counting.until("new ")) == [failed]


def test_function_keys_pause_step_and_go_back(display, counting):
    def press(*keys):
        """A screenshot's message marks that the keys before it were taken."""
        xdotool(display, "key", *keys, "F12")
        seen = counting.until("screenshot-")
        assert "true" not in seen, "the game does not see them"
        return counts(seen)

    paused = [30, *press("F5")][-1]
    assert press("F1", "F8") == []
    assert press("F7", "F7") == [paused + 1, paused + 2]
    assert press("F6", "F6", "F6", "F7") == [], "a step that is seen again prints nothing"
    xdotool(display, "key", "F5")
    assert counts(counting.until("old "))[0] == paused + 1
    assert Image.open(counting.source.parent / "screenshot-4.png").size == (160, 120)


def test_one_key_replays_the_last_seconds_with_new_code(display, counting):
    xdotool(display, "key", "space")
    tapped = counts(counting.until("taps 1"))[-1]
    xdotool(display, "key", "F5", "F12")
    counting.until("screenshot-")
    edit(counting.source, "g.Taps++", "g.Taps += 10")
    counting.until("reloaded")
    xdotool(display, "key", "F9")
    again = counts(counting.until("taps 10"))
    assert again[0] < tapped == again[-1]


def test_a_real_keyboard_types_copies_and_pastes_in_a_field(display, tmp_path):
    (tmp_path / "pawl.ron").write_text('(title: "typing")')
    (tmp_path / "main.gos").write_text(
        """type Game struct{ Name string; Steps int }
        func Init() *Game { return &Game{} }
        func (g *Game) View() scene.Scene {
            return scene.Scene{UI: ui.Field{Tag: "name", Text: g.Name, Autofocus: true}}
        }
        func (g *Game) Step(in input.State) {
            if g.Steps++; g.Steps == 60 { fmt.Println("ready") }
            in.UI.Edited("name", &g.Name)
            if in.UI.Clicked("name") || len(g.Name) == 8 { fmt.Printf("<%s>\\n", g.Name) }
        }"""
    )
    game = Played(display, tmp_path)
    try:
        game.until("ready")
        focus(display, "typing")
        xdotool(display, "key", "--delay", "0", "H", "i", "x", "BackSpace", "exclam", "1", "Return")
        assert "<Hi!1>" in game.until(">")
        xdotool(display, "key", "ctrl+a", "ctrl+c", "End", "ctrl+v")
        assert "<Hi!1Hi!1>" in game.until(">")
    finally:
        game.process.kill()
        game.process.wait()
