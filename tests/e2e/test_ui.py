"""Controls, worked by mouse, fingers, keys and gamepad through the Bridge."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from pawl_bridge import BridgeError
from support import GAMES, copy_game, launch, pawl

FORM = GAMES / "form"


@pytest.fixture
def game(tmp_path):
    with launch(copy_game(FORM, tmp_path / "form")) as running:
        running.step()
        yield running


def control(game, tag):
    return next(each for each in game.ui()["controls"] if each["tag"] == tag)


def middle(game, tag):
    found = control(game, tag)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def at(point, **more):
    return {"x": point[0], "y": point[1], **more}


def focus(game):
    return next((each["tag"] for each in game.ui()["controls"] if each["focused"]), None)


def tap(game, *keys, held=()):
    for key in keys:
        game.step(tap=key, held=held)


def press(game, *buttons):
    for button in buttons:
        game.step(gamepads=[{"tap": [button]}])


def test_the_bridge_clicks_by_tag_or_text_and_scrolls_to_get_there(game):
    for name in ("Music", "A tile", "Row 19", "Level 17"):
        game.click(name)
    game.click("volume", 0.8)
    state = game.state()
    assert state["Clicks"] == ["music", "tile", "row 19"]
    assert (state["Music"], state["Level"]) == (True, 17)
    assert state["Volume"] == pytest.approx(0.8, abs=1e-4)
    assert state["Seen"] == []
    assert state["Jumps"] == 0
    texts = [line["text"] for line in game.ui()["texts"]]
    assert "Row 19" in texts
    assert "Row 0" not in texts
    for name, why in {"Musik": 'did you mean "Music"', "Locked": "disabled"}.items():
        with pytest.raises(BridgeError, match=why):
            game.click(name)


def test_a_click_ends_where_it_began(game):
    play, music = middle(game, "play"), middle(game, "music")
    game.step(3, pointer=at(play, held=["Left"]))
    assert game.state("Held") == ["play"]
    game.step(pointer=at(music, held=["Left"]))
    assert game.state("Held") == []
    game.step(pointer=at(music))
    game.step(pointer=at(middle(game, "locked"), tap=["Left"]))
    assert game.state("Clicks") == []
    assert game.state("Seen") == []


def test_a_slider_follows_a_drag_beyond_its_ends(game):
    game.step(pointer=at(middle(game, "volume"), held=["Left"]))
    game.step(pointer=at((5000, 0), held=["Left"]))
    assert game.state("Volume") == 1
    game.step(pointer=at((5000, 0)))
    game.step(pointer=at((0, 0)))
    assert game.state("Volume") == 1


@pytest.mark.parametrize("device", ["keys", "pad", "stick"])
def test_a_menu_is_worked_without_a_pointer(game, device):
    def go(*moves):
        for move in moves:
            if device == "keys":
                tap(game, move)
            elif move == "Enter" or device == "pad":
                press(game, "South" if move == "Enter" else "Dpad" + move)
            else:
                way = {"Up": (0, 1), "Down": (0, -1), "Left": (-1, 0), "Right": (1, 0)}[move]
                game.step(gamepads=[{"left_stick": way}])
                game.step()

    assert focus(game) == "play"
    go("Down", "Enter", "Down", "Left", "Left", "Left", "Left", "Down", "Down", "Down", "Down")
    state = game.state()
    assert (state["Music"], state["Volume"], state["Level"]) == (True, 0.3, 2)
    go(*["Down"] * 18)
    assert (game.state("Level"), focus(game)) == (19, "ask")  # past the disabled one
    go("Right")
    assert focus(game) == "tile"
    go("Left", "Down")
    assert focus(game) == "play"
    assert game.state("Seen") == []
    assert game.state("Jumps") == 0


def test_a_held_key_repeats_and_the_focus_stays_in_sight(game):
    tap(game, "Right")
    assert focus(game) == "row 0"
    game.step(40, held="Down")
    assert focus(game) == "row 1"
    game.step(60, held="Down")
    assert focus(game) == "row 10"
    assert "Row 10" in [line["text"] for line in game.ui()["texts"]]
    tap(game, "Tab", held=["LeftShift"])
    assert focus(game) == "row 9"


def test_a_dialogue_keeps_the_player_from_what_it_covers(game):
    play = middle(game, "play")
    game.click("ask")
    game.step(pointer=at(play, tap=["Left"]))
    tap(game, "Tab", "Up")
    assert focus(game) == "yes"
    assert not control(game, "play")["enabled"]
    with pytest.raises(BridgeError, match="under something else"):
        game.click("play")
    tap(game, "Space")
    game.step()
    assert game.state("Clicks") == ["ask", "yes"]
    assert focus(game) == "ask"


def test_a_field_is_edited(game):
    def name():
        return game.state("Name")

    game.click("name")
    game.step(text="héllo\twörld", tap="W")
    assert name() == "héllo wörld"
    tap(game, "Left", held=["LeftControl"])
    tap(game, "Right", "Right", "Backspace", "Home", "Delete")
    assert name() == "éllo wrld"
    tap(game, "Right", "Right", held=["LeftShift"])
    tap(game, "X", held=["LeftControl"])
    tap(game, "End")
    game.step(2, tap="V", held=["LeftControl"])
    assert name() == "lo wrldél"
    tap(game, "A", held=["LeftControl"])
    game.step(text="日" * 60)
    assert name() == "日" * 50
    tap(game, "Enter")
    assert game.state("Clicks") == ["name"]
    assert game.state("Typed") == ""
    assert set(game.state("Seen")) == {"LeftControl", "LeftShift"}


def test_a_gamepad_spells(game):
    press(game, *["DpadDown"] * 3, "South", "DpadUp", "DpadUp", "DpadRight", "DpadUp")
    press(game, "DpadRight", "DpadUp", "DpadDown", "DpadDown")
    assert game.state("Name") == "BA_"
    press(game, "West", "South", "DpadDown")
    assert (game.state("Name"), game.state("Clicks"), focus(game)) == ("BA", ["name"], "level")


def test_the_wheel_and_the_bar_scroll_as_far_as_the_ends(game):
    rows = control(game, "rows")
    game.step(pointer=at(middle(game, "rows"), wheel=(0, -2)))
    assert control(game, "rows")["scrolled"] == 96
    assert game.state("Mouse.Wheel") == {"X": 0, "Y": 0}
    bar = rows["x"] + rows["width"] - 4
    game.step(pointer=at((bar, rows["y"] + 60), held=["Left"]))
    game.step(pointer=at((bar, 5000), held=["Left"]))
    assert control(game, "rows")["scrolled"] == 20 * 40 + 19 * 4 - 300


def test_a_finger_taps_or_flings(game):
    x, y = middle(game, "rows")
    for step in range(10):
        game.step(touches=[(x, y - 10 * step)])
    game.step()
    let_go = control(game, "rows")["scrolled"]
    game.step(240)
    assert 90 <= let_go < control(game, "rows")["scrolled"] - 100
    game.step(touches=[middle(game, "music")])
    game.step()
    assert game.state("Clicks") == ["music"]
    assert game.state("Seen") == []


def test_outside_a_menu_the_game_keeps_its_keys_and_fingers_hold_buttons(game):
    game.click("play")
    game.click("west")
    tap(game, "Space", "Down")
    assert game.state("Seen") == ["Space", "Down"]
    game.step(2, touches=[(500, 100), middle(game, "west"), middle(game, "east")])
    assert game.state("Held") == ["west", "east"]
    assert game.state("Jumps") == 2


def test_a_replay_is_the_same_at_any_size(game, tmp_path):
    for name in ("Music", "Row 19", "name"):
        game.click(name)
    game.step(text="Ada")
    game.click("volume", 0.123)
    game.record(tmp_path / "form.replay")
    again = pawl(
        "run",
        FORM,
        "--headless",
        "--size",
        "300x200",
        "--hash",
        "--replay",
        tmp_path / "form.replay",
    )
    assert (again.returncode, again.stdout.split()[-1]) == (0, game.hash())
    game.rewind(1)
    assert focus(game) == "name"


def test_a_games_tests_work_its_controls():
    result = pawl("test", FORM)
    assert result.returncode == 0, result.stdout + result.stderr


def show(folder, element, style="nil"):
    (folder / "main.gos").write_text(f"""
        type Game struct{{}}
        func Init() *Game {{ return &Game{{}} }}
        func (g *Game) Step(in input.State) {{}}
        func (g *Game) View() scene.Scene {{
            return scene.Scene{{UI: ui.Box{{Style: {style}, Children: []ui.Element{{{element}}}}}}}
        }}""")
    with launch(folder, "--size", "200x100") as game:
        game.screenshot(folder / "shot.png")
        return Image.open(folder / "shot.png").convert("RGB"), game.ui()


RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def framed(tmp_path):
    """Six pixels a side: red along the top, green at the other edges, and blue within."""
    picture = Image.new("RGB", (6, 6), GREEN)
    picture.paste(RED, (0, 0, 6, 2))
    picture.paste(BLUE, (2, 2, 4, 4))
    (tmp_path / "assets").mkdir()
    picture.save(tmp_path / "assets" / "frame.png")
    return tmp_path


def test_an_image_keeps_its_shape_and_its_frame(framed):
    shot, layout = show(
        framed,
        """ui.Image{Image: "frame.png", Height: 60, Pixelated: true},
        ui.Image{Image: "frame.png", Width: 40, Frame: vec.Rect{X: 2, Y: 2, W: 2, H: 2}}""",
    )
    assert [(each["width"], each["height"]) for each in layout["images"]] == [(60, 60), (40, 40)]
    assert [shot.getpixel((30, y)) for y in (19, 20, 59)] == [RED, BLUE, GREEN]
    assert shot.crop((60, 0, 100, 40)).getcolors() == [(1600, BLUE)]


def test_a_rim_is_not_stretched_and_a_clip_cuts(framed):
    shot, _ = show(
        framed,
        """ui.Box{Width: ui.Fixed(80), Height: ui.Fixed(50), Overflow: ui.Clip,
            Children: []ui.Element{ui.Box{Width: ui.Fixed(150), Height: ui.Fixed(90),
                Backdrop: &ui.Image{Image: "frame.png", Rim: ui.Pad(2, 2)}}}}""",
    )
    inside = [(40, 1), (40, 2), (1, 20), (2, 20), (79, 49)]
    assert [shot.getpixel(point) for point in inside] == [RED, BLUE, GREEN, BLUE, BLUE]
    assert shot.getpixel((80, 20)) == shot.getpixel((40, 50)) == shot.getpixel((199, 99))


def test_a_projects_fonts_are_kerned_and_fall_back(tmp_path):
    fonts = Path("/usr/share/fonts/truetype/dejavu")
    if not (fonts / "DejaVuSansMono.ttf").exists():
        pytest.skip("fonts-dejavu-core is not installed")
    (tmp_path / "assets").mkdir()
    for name, file in {
        "mono": "DejaVuSansMono",
        "serif": "DejaVuSerif",
        "sans": "DejaVuSans",
    }.items():
        shutil.copy(fonts / f"{file}.ttf", tmp_path / "assets" / f"{name}.ttf")

    def widths(style, *texts):
        labels = ",".join(f"ui.Text{{Size: 1000, Wrap: ui.NoWrap, {text}}}" for text in texts)
        return [line["width"] for line in show(tmp_path, labels, style)[1]["texts"]]

    serif = ', Font: "serif.ttf"'
    narrow, wide, pair, first, second = widths(
        '&ui.Style{Font: "mono.ttf"}',
        'Text: "i"',
        'Text: "W"',
        'Text: "AV"' + serif,
        'Text: "A"' + serif,
        'Text: "V"' + serif,
    )
    assert narrow == wide == pytest.approx(602, abs=1)
    assert pair < first + second - 30
    hebrew = 'Text: "ש"'  # only the sans has it
    (own,) = widths('&ui.Style{Font: "sans.ttf"}', hebrew)
    assert widths('&ui.Style{Font: "mono.ttf", Fallbacks: []string{"sans.ttf"}}', hebrew) == [own]
    assert widths('&ui.Style{Font: "mono.ttf"}', hebrew) != [own]

    whole = (tmp_path / "assets" / "sans.ttf").read_bytes()
    (tmp_path / "assets" / "sans.ttf").write_bytes(whole[: len(whole) // 2])
    assert widths('&ui.Style{Font: "sans.ttf"}', 'Text: "W"') == widths("nil", 'Text: "W"')
