"""Sprites, text, gizmos, materials, tone mappers and morphs, from a script to its pixels."""

import base64
import json
import math
import struct

import pytest
from PIL import Image

from support import launch

GAME = """package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Game struct{ Steps int }

func Init() *Game { return &Game{} }

func (g *Game) Step(in input.State) { g.Steps++ }

func at(x, y float64) vec.V3 { return vec.V3{X: x, Y: y} }

// A plane that fills the picture, and faces the camera or faces away.
func wall(facing float64, m scene.Material) scene.Draw {
	turn := vec.Pitch(facing * 1.5707963)
	return scene.Draw{Mesh: "plane", Rot: turn, Scale: scene.Uniform(4), Material: &m}
}

func (g *Game) View() scene.Scene {
	return scene.Scene{
		Camera:      scene.Camera{Height: 4},
		Environment: scene.Environment{Background: color.RGB(0, 0, 0), Tone: scene.TONE},
		Nodes:       [][]scene.Node{{}, SCENES}[g.Steps],
	}
}
"""
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
BLACK, GREY, WHITE = (0, 0, 0), (128, 128, 128), (255, 255, 255)
FOUR = [RED, GREEN, BLUE, GREY]
FULL = "Size: vec.V2{X: 4, Y: 4}"


class Studio:
    """Takes pictures 64 pixels and 4 units a side, centred on the origin."""

    def __init__(self, folder):
        self.folder = folder
        self.assets = folder / "assets"
        self.assets.mkdir()
        self.paint("four.png", 2, FOUR)

    def paint(self, name, width, pixels):
        image = Image.new("RGBA", (width, len(pixels) // width))
        image.putdata([(*pixel, 255)[:4] for pixel in pixels])
        image.save(self.assets / name)

    def shoot(self, *scenes, tone="Clipped"):
        """Returns a picture for each list of nodes."""
        lists = ", ".join(f"{{{nodes}}}" for nodes in scenes)
        (self.folder / "main.go").write_text(GAME.replace("TONE", tone).replace("SCENES", lists))
        pictures = []
        with launch(self.folder, "--size", "64x64") as game:
            for _ in scenes:
                game.request("step")
                game.screenshot(self.folder / ".shot.png")
                pictures.append(Image.open(self.folder / ".shot.png").convert("RGB"))
        return pictures


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path)


@pytest.fixture(params=["forward", "deferred"])
def either_shading(request, tmp_path):
    if request.param == "deferred":
        (tmp_path / "pawl.ron").write_text('(plugins: ["defaults", "-forward", "deferred"])')


def near(*colors, within=2):
    return [pytest.approx(color, abs=within) for color in colors]


def quarters(picture, places=(16, 48)):
    return [picture.getpixel((x, y)) for y in places for x in places]


def middles(pictures):
    return [picture.getpixel((32, 32)) for picture in pictures]


def ink(picture):
    """The left, top, right and bottom of what is not black."""
    return picture.convert("L").point(lambda level: level > 24).getbbox()


def srgb(*light):
    return tuple(
        255 * (12.92 * x if x < 0.0031308 else 1.055 * x ** (1 / 2.4) - 0.055) for x in light
    )


def test_a_sprite_is_upright_until_flipped_or_turned(studio):
    orders = {
        "": [0, 1, 2, 3],
        "FlipX: true": [1, 0, 3, 2],
        "FlipY: true": [2, 3, 0, 1],
        "FlipX: true, FlipY: true": [3, 2, 1, 0],
        "Rot: vec.Roll(1.5707963)": [1, 3, 0, 2],
    }
    sprite = f'scene.Sprite{{Image: "four.png", Pixelated: true, {FULL}, %s}}'
    pictures = studio.shoot(*(sprite % change for change in orders))
    for picture, order in zip(pictures, orders.values(), strict=True):
        assert quarters(picture) == [FOUR[i] for i in order]


@pytest.mark.parametrize("options", ["", "Pixelated: true", "FlipX: true"])
def test_a_frame_shows_its_cell_and_nothing_of_the_next(studio, options):
    studio.paint("sheet.png", 8, [FOUR[y // 4 * 2 + x // 4] for y in range(8) for x in range(8)])
    sprite = f'scene.Sprite{{Image: "sheet.png", Frame: scene.Cell(%d, 2, 4, 4), {FULL}, %s}}'
    pictures = studio.shoot(*(sprite % (cell, options) for cell in range(4)))
    assert [picture.getcolors() for picture in pictures] == [[(64 * 64, c)] for c in FOUR]


def test_a_smooth_frame_at_its_own_size_is_exact(studio):
    stripes = [(RED, BLUE)[(x + y) % 2] for y in range(128) for x in range(128)]
    studio.paint("sheet.png", 128, stripes)
    (picture,) = studio.shoot('scene.Sprite{Image: "sheet.png", Frame: scene.Cell(9, 8, 16, 16)}')
    assert sorted(picture.getcolors()) == [(128, BLUE), (128, RED), (64 * 64 - 256, BLACK)]


def test_a_shrunken_frame_shows_nothing_of_the_next(studio):
    cells = [GREEN if x // 32 == y // 32 == 1 else RED for y in range(128) for x in range(128)]
    studio.paint("sheet.png", 128, cells)
    sprite = (
        'scene.Sprite{Image: "sheet.png", Frame: scene.Cell(5, 4, 32, 32), '
        "Pos: at(0.02, 0.02), Size: vec.V2{X: %g}, Rot: vec.Roll(%g)}"
    )
    cases = [(1.5, 0), (0.5, 0), (0.3, 0), (0.7, 0.5)]
    for picture in studio.shoot(*(sprite % case for case in cases)):
        assert [most for _, most in picture.getextrema()] == near(0, 255, 0)


def test_only_a_pixelated_sprite_has_hard_pixels(studio):
    sprite = f'scene.Sprite{{Image: "four.png", {FULL}, Pixelated: %s}}'
    sharp, smooth = studio.shoot(sprite % "true", sprite % "false")
    assert sorted(sharp.getcolors()) == sorted((32 * 32, color) for color in FOUR)
    assert [smooth.getpixel((24, 0))] == near((187, 68, 0))


def test_an_omitted_side_keeps_the_frames_shape(studio):
    sprite = 'scene.Sprite{Image: "four.png", Frame: vec.Rect{H: 1}, Pos: at(0.5, 1), %s}'
    sizes = ["", "Size: vec.V2{X: 1}", "Size: vec.V2{Y: 0.5}, Scale: scene.Scale(1, 2, 1)"]
    pictures = studio.shoot(*(sprite % size for size in sizes))
    assert [ink(p) for p in pictures] == [(24, 8, 56, 24), (32, 12, 48, 20), (32, 8, 48, 24)]


def test_layers_order_sprites_and_then_the_scene_does(studio):
    red = "scene.Sprite{Tint: color.RGB(1, 0, 0), Layer: %d, Pos: vec.V3{Z: 1}}"
    blue = "scene.Sprite{Tint: color.RGB(0, 0, 1), Layer: %d}"
    layers = [(0, 0), (1, 0), (0, -1), (-2, -1), (1 << 40, 70000)]
    mesh = "scene.Draw{Pos: vec.V3{Z: 3}}"
    pictures = studio.shoot(*(f"{red % a}, {blue % b}, {mesh}" for a, b in layers))
    assert middles(pictures) == [BLUE, RED, RED, BLUE, RED]


def test_tints_multiply_and_sprites_blend_in_srgb(studio):
    studio.paint("veil.png", 1, [(0, 255, 0, 64)])
    under = "scene.Sprite{Tint: color.RGB(1, 0, 0)}, "
    *pictures, tinted = studio.shoot(
        "scene.Sprite{Tint: color.Hex(0x336699)}",
        under + "scene.Sprite{Tint: color.RGBA(0, 0, 1, 0.5)}",
        under + 'scene.Sprite{Image: "veil.png"}',
        f'scene.Sprite{{Image: "four.png", Pixelated: true, {FULL}, Tint: color.Hex(0xff8000)}}',
        tone="Reinhard",
    )
    assert middles(pictures) == near((0x33, 0x66, 0x99), (127, 0, 128), (191, 64, 0), within=1)
    assert quarters(tinted) == near(RED, (0, 128, 0), BLACK, (128, 64, 0), within=1)


def test_text_lies_about_its_position_as_aligned(studio):
    text = 'scene.Text{Text: "%s", Size: 1, Pos: at(0, 1), Align: scene.%s}'
    cases = [("HH", "Center"), ("HH", "Left"), ("HH", "Right"), ("HH\\nHH", "Center")]
    center, left, right, two = map(ink, studio.shoot(*(text % case for case in cases)))
    # Inter's H is 0.74 em wide, with 0.09 em of that clear on each side, and 0.73 em high.
    assert [center, left, right] == near((21, 10, 43, 22), (33, 10, 55, 22), (9, 10, 31, 22))
    assert [two] == near((21, 0, 43, 32))


def test_text_is_upright_coloured_and_layered(studio):
    text = 'scene.Text{Text: "L", Size: 4, Color: color.Hex(0xff8000), Layer: %d}'
    cover = f"scene.Sprite{{{FULL}, Tint: color.RGB(0, 0, 0)}}"
    over, under = studio.shoot(f"{text % 0}, {cover}", f"{text % -1}, {cover}")
    left, top, right, bottom = ink(over)
    corners = [over.getpixel((x, y)) for y in (top + 3, bottom - 3) for x in (left + 3, right - 3)]
    assert corners == near((255, 128, 0), BLACK, (255, 128, 0), (255, 128, 0))
    assert ink(under) is None


def test_gizmos_outline_their_shapes_over_sprites(studio):
    white = "color.RGB(1, 1, 1)"
    cover = f"scene.Sprite{{{FULL}, Tint: color.RGB(0, 0, 0)}}"
    gizmos = [
        f"scene.Line(at(-1, 1), at(1.5, 0), {white})",
        f"scene.Arrow(at(-1.5, 0), at(1.5, 0), {white})",
        f"scene.Box(at(0, 0.5), at(3, 2), {white})",
        f"scene.Circle(at(0.5, 0), 1, {white})",
        f"scene.Ring(at(0, 0), at(1, 0), 1, {white})",
    ]
    pictures = studio.shoot(*(f"{gizmo}, {cover}" for gizmo in gizmos))
    boxes = [(15, 15, 57, 33), (8, 28, 56, 36), (7, 7, 57, 41), (23, 15, 57, 49), (31, 16, 33, 48)]
    assert [ink(picture) for picture in pictures] == near(*boxes, within=1)
    line, arrow, box, circle, _ = pictures
    assert line.getpixel((36, 24))[0] > 128
    assert ink(arrow.crop((0, 0, 64, 30)))[0] > 40  # the head is at the far end
    assert middles([box, circle]) == [BLACK, BLACK]
    for angle in range(12):
        place = int(40 + 16 * math.cos(angle)), int(32 + 16 * math.sin(angle))
        assert circle.getpixel(place)[0] > 100


@pytest.mark.usefixtures("either_shading")
def test_a_materials_image_is_tiled_slid_and_filtered(studio):
    wall = 'wall(1, scene.Material{Image: "four.png", Unlit: true, %s})'
    sharp, tiled, slid, smooth = studio.shoot(
        wall % "Pixelated: true",
        wall % "Pixelated: true, Tiling: vec.V2{X: 2, Y: 2}",
        wall % "Pixelated: true, Offset: vec.V2{X: 0.5}",
        wall % "",
    )
    assert quarters(sharp, (28, 36)) == near(*FOUR)
    assert quarters(tiled, (8, 24)) == quarters(tiled, (40, 56)) == near(*FOUR)
    assert quarters(slid) == near(GREEN, RED, GREY, BLUE)
    assert smooth.getpixel((31, 16))[:2] == pytest.approx(srgb(0.51, 0.48), abs=4)


@pytest.mark.usefixtures("either_shading")
def test_light_shows_an_image_and_an_emissive_map_needs_none(studio):
    wall = "wall(1, scene.Material{Pixelated: true, %s})"
    dark, lit, glowing, tinted = studio.shoot(
        wall % 'Image: "four.png"',
        wall % 'Image: "four.png", Metallic: scene.Factor(0)' + ", scene.AmbientLight{}",
        wall % 'EmissiveMap: "four.png"',
        wall % 'EmissiveMap: "four.png", Emissive: color.RGB(0.5, 0, 1)',
    )
    assert quarters(dark) == near(*[BLACK] * 4)
    assert [max(color) for color in quarters(lit)] == near(255, 255, 255, 128, within=10)
    assert [color.index(max(color)) for color in quarters(lit)[:3]] == [0, 1, 2]
    assert quarters(glowing) == near(*FOUR)
    assert quarters(tinted) == near(srgb(0.5, 0, 0), BLACK, BLUE, srgb(0.108, 0, 0.216))


@pytest.mark.usefixtures("either_shading")
def test_a_normal_map_leans_right_with_red_and_up_with_green(studio):
    studio.paint("right.png", 1, [(218, 128, 218)])
    studio.paint("up.png", 1, [(128, 218, 218)])
    wall = 'wall(1, scene.Material{NormalMap: "%s.png", Roughness: scene.Factor(1)}), '
    light = "scene.DirectionalLight{Dir: vec.V3{X: %d, Y: %d, Z: -1}, Color: color.RGB(2, 2, 2)}"
    ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    scenes = [wall % name + light % way for name in ("right", "up") for way in ways]
    facing = [1, 0, 0.5, 0.5, 0.5, 0.5, 1, 0]
    want = [srgb(share * 2 / math.pi)[0] for share in facing]
    assert [color[0] for color in middles(studio.shoot(*scenes))] == near(*want, within=14)


@pytest.mark.usefixtures("either_shading")
def test_alpha_is_ignored_cut_or_blended(studio):
    studio.paint("fading.png", 2, [(*RED, alpha) for alpha in (0, 64, 191, 255)])
    wall = 'wall(1, scene.Material{Image: "fading.png", Unlit: true, Pixelated: true, %s}), '
    behind = (
        "scene.Group{Pos: vec.V3{Z: -1}, Children: []scene.Node{"
        "wall(1, scene.Material{Emissive: color.RGB(0, 0, 1)})}}"
    )
    options = ["", "Cutoff: 0.5", "Cutoff: 0.1", "Blend: true"]
    solid, half, little, blended = studio.shoot(*(wall % option + behind for option in options))
    assert quarters(solid) == near(RED, RED, RED, RED)
    assert quarters(half) == near(BLUE, BLUE, RED, RED)
    assert quarters(little) == near(BLUE, RED, RED, RED)
    assert quarters(blended) == near(BLUE, srgb(0.25, 0, 0.75), srgb(0.75, 0, 0.25), RED)


@pytest.mark.usefixtures("either_shading")
def test_only_a_double_sided_back_is_drawn_and_it_is_lit_as_a_front(studio):
    wall = "wall(%d, scene.Material{DoubleSided: %s}), scene.DirectionalLight{Dir: vec.V3{Z: -1}}"
    cases = [(1, "false"), (-1, "false"), (-1, "true")]
    front, hidden, back = middles(studio.shoot(*(wall % case for case in cases)))
    assert min(front) > 100
    assert [hidden, back] == near(BLACK, front)


def test_cut_holes_let_the_sun_through(studio):
    studio.paint("half.png", 2, [(*RED, 0), RED])
    scene = (
        "wall(1, scene.Material{}), scene.Sun(vec.V3{Y: -1, Z: -1}, color.RGB(3, 3, 3)), "
        "scene.Group{Pos: vec.V3{Y: 4, Z: 4}, Children: []scene.Node{"
        'wall(1, scene.Material{Image: "half.png", Pixelated: true, Cutoff: %g})}}'
    )
    solid, cut = studio.shoot(scene % 0, scene % 0.5)
    assert [color[0] > 100 for color in quarters(solid)] == [False] * 4
    assert [color[0] > 100 for color in quarters(cut)] == [True, False] * 2


def vivid(light):
    """Scales a colour as a whole once its peak passes 0.8, and slowly pales it."""
    excess = max(light) - 0.8
    if excess <= 0:
        return light
    shown = 0.8 + 0.2 * excess / (0.2 + excess)
    paling = (excess / (excess + 25)) ** 2
    return [shown * (x / max(light) * (1 - paling) + paling) for x in light]


TONES = {
    "Vivid": vivid,
    "Reinhard": lambda light: [x / (1 + x) for x in light],
    "Exponential": lambda light: [1 - math.exp(-x) for x in light],
}


@pytest.mark.parametrize("tone", TONES)
def test_a_tone_mapper_follows_its_formula(studio, tone):
    lights = [(0, 0.01, 0.05), (0.18, 0.5, 0.75), (1, 1, 1), (3, 1.5, 0.2), (2, 10, 40)]
    scenes = [f"wall(1, scene.Material{{Emissive: color.RGB{light}}})" for light in lights]
    want = [srgb(*TONES[tone](light)) for light in lights]
    assert middles(studio.shoot(*scenes, tone=tone)) == near(*want)


def morphing_square():
    """A unit square. Over a second its right side moves 1 right; over the next its top 1 up."""
    corners = [(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)]
    lists = [
        ("VEC3", [(x, y, 0) for x, y in corners]),
        ("VEC3", [(x, 0, 0) for x, _ in corners]),
        ("VEC3", [(0, y, 0) for _, y in corners]),
        ("SCALAR", [(0,), (1,), (2,)]),
        ("SCALAR", [(0,), (0,), (1,), (0,), (1,), (1,)]),
    ]
    data, accessors = b"", []
    for kind, rows in lists:
        layout = {"bufferView": 0, "byteOffset": len(data), "componentType": 5126, "type": kind}
        accessors.append({**layout, "count": len(rows), "min": min(rows), "max": max(rows)})
        data += b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    primitive = {"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}, {"POSITION": 2}]}
    channel = {"sampler": 0, "target": {"node": 0, "path": "weights"}}
    grow = {"name": "Grow", "channels": [channel], "samplers": [{"input": 3, "output": 4}]}
    return {
        "asset": {"version": "2.0"},
        "buffers": [{"uri": uri, "byteLength": len(data)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": accessors,
        "meshes": [{"primitives": [primitive], "weights": [0.25, 0]}],
        "nodes": [{"mesh": 0}],
        "scenes": [{"nodes": [0]}],
        "animations": [grow],
    }


@pytest.mark.usefixtures("either_shading")
def test_a_clip_weighs_morph_targets(studio):
    (studio.assets / "square.gltf").write_text(json.dumps(morphing_square()))
    draw = (
        'scene.Draw{Mesh: "square.gltf", Material: &scene.Material{Unlit: true}, '
        "Pos: at(%g, -1), Pose: %s}"
    )
    sizes = {
        "nil": (1.25, 1),
        'scene.Play("Grow", 0)': (1, 1),
        'scene.Play("Grow", 0.5)': (1.5, 1),
        'scene.Play("Grow", 1.5)': (2, 1.5),
        'scene.Play("Grow", 2.75)': (1.75, 1),
        '&scene.Pose{Clip: "Grow", Time: 9}': (2, 2),
        'scene.Play("Grow", 0).FadeTo("Grow", 1.5, 0.5)': (1.5, 1.25),
    }
    wide = 'scene.Play("Grow", 1)'
    *pictures, reaching_in, pair = studio.shoot(
        *(draw % (-1, pose) for pose in sizes),
        draw % (-3.5, wide),
        draw % (-2, wide) + ", " + draw % (0.5, "nil"),
    )
    assert [ink(p) for p in pictures] == [
        (16, 48 - 16 * height, 16 + 16 * width, 48) for width, height in sizes.values()
    ]
    assert ink(reaching_in) == (0, 32, 8, 48)  # at rest it would be out of the picture
    assert ink(pair) == (0, 32, 60, 48)
    assert [pair.getpixel((x, 40)) for x in (30, 36, 42)] == near(WHITE, BLACK, WHITE)
