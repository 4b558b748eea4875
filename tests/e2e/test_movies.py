"""The films, the choice of painter, the letterbox, SVG frames and the canvas script."""

import json
import shutil
import subprocess

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

from support import ROOT, launch, pawl, picture, plain_only, write_files

MOVIES = ROOT / "examples" / "movies"
GALLERY = ROOT / "tests" / "paint" / "gallery"
NO_GL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none.json"}


def shoot(project, folder, *options, **variables):
    done = pawl(
        "run", project, "--headless", "--screenshot", folder / "shot.png", *options, **variables
    )
    assert (done.returncode, done.stderr) == (0, "")
    return picture(folder / "shot.png")


def most_apart(a, b):
    return max(high for _, high in ImageChops.difference(a, b).getextrema())


def write_scene(folder, fields, settings="(size: (80, 60), movie: true)"):
    source = f"""type Film struct{{}}
        func Init() *Film {{ return &Film{{}} }}
        func (f *Film) Step(in input.State) {{}}
        func paint(rgb int) shape.Brush {{ return shape.Flat(color.Hex(rgb)) }}
        func (f *Film) View() scene.Scene {{ return scene.Scene{{{fields}}} }}"""
    return write_files(folder, {"main.gos": source, "pawl.ron": settings})


@plain_only
@pytest.mark.parametrize(
    ("name", "rate", "scenes"),
    [("safari", 30, 19), ("particles", 60, 4), ("plot", 60, 4), ("halloween", 60, 3)],
)
def test_a_film_draws_and_keeps_changing_to_its_end(name, rate, scenes, tmp_path):
    looks, seen, last = 40, [], None
    with launch(MOVIES / name, "--size", "240x150", **NO_GL) as film:
        steps = int(film.request("scene", only=["movie"])["scene"]["movie"]["length"] * rate)
        for look in range(looks):
            film.step(steps // looks // 2)
            film.screenshot(tmp_path / "now.png")
            now = picture(tmp_path / "now.png")
            assert len(now.getcolors(240 * 150)) > 100, look
            assert last is None or most_apart(now, last) > 30, look
            seen.append(film.request("scene", only=["movie"])["scene"]["movie"]["scene"])
            film.step(steps // looks - steps // looks // 2)
            last = now
        film.step(steps % looks + 5)
        assert film.request("scene", only=["movie"])["scene"]["movie"]["scene"] == 0, (
            "it starts again"
        )
    assert seen == sorted(seen)
    assert set(seen) == set(range(scenes))


@pytest.mark.parametrize("name", ["safari", "particles", "plot", "halloween"])
def test_the_painters_agree_on_a_film(name, tmp_path):
    cpu, gl = (
        shoot(MOVIES / name, tmp_path, "--steps", 200, "--painter", p) for p in ("cpu", "gl")
    )
    apart = ImageChops.difference(cpu, gl).convert("L").histogram()
    # Each of many translucent layers is rounded, so a few pixels drift further.
    assert sum(apart[3:]) < sum(apart) / 1000
    assert most_apart(cpu, gl) <= 8


def test_the_fountain_steps_back(tmp_path):
    with launch(MOVIES / "particles") as film:
        film.step(200)
        film.screenshot(tmp_path / "first.png")
        film.step(1)
        film.screenshot(tmp_path / "next.png")
        film.rewind(1)
        film.screenshot(tmp_path / "again.png")
    first, following, again = (picture(tmp_path / f"{n}.png") for n in ("first", "next", "again"))
    assert most_apart(first, again) == 0 < most_apart(first, following)


def test_the_cpu_painter_needs_no_gl(tmp_path):
    shoot(GALLERY, tmp_path, "--painter", "cpu", **NO_GL)
    assert (
        pawl("run", GALLERY, "--headless", "--screenshot", tmp_path / "a.png", **NO_GL).returncode
        == 1
    )
    refused = pawl("run", GALLERY, "--painter", "crayon")
    assert refused.returncode == 2
    assert "cpu or gl" in refused.stderr


@pytest.mark.parametrize("painter", ["cpu", "gl"])
def test_a_movie_is_letterboxed_and_rolls_the_other_way(painter, tmp_path):
    write_scene(
        tmp_path,
        """Canvas: shape.Canvas{Roll: math.Pi / 2}, UI: ui.Panel(ui.LeftTop, ui.Label("MM")),
        Shapes: []shape.Shape{shape.Rect{X: -500, Y: -500, W: 999, H: 999, Brush: paint(0x0000ff)},
            nil, &shape.Disc{Center: vec.V2{X: 60, Y: 30}, Radius: 4, Brush: paint(0xff8000)}}""",
    )
    shot = shoot(tmp_path, tmp_path, "--size", "400x120", "--painter", painter)
    black, blue = (0, 0, 0), (0, 0, 255)
    assert [shot.getpixel((x, 110)) for x in (119, 120, 279, 280)] == [black, blue, blue, black]
    assert shot.getpixel((200, 20)) == (255, 128, 0), "what was to the right is now above"
    assert shot.crop((0, 0, 119, 100)).getextrema()[0][1] > 200, "the UI shows over the bars"


def test_shapes_lie_under_and_over_3d(tmp_path):
    write_scene(
        tmp_path,
        """Camera: scene.Camera{Eye: vec.V3{Z: 2}},
        Nodes: []scene.Node{scene.Ambient(color.RGB(1, 1, 1)),
            scene.Draw{Tint: color.RGB(0, 1, 0)}},
        Backdrop: []shape.Shape{shape.Rect{W: 80, H: 30, Brush: paint(0x8040c0)}},
        Shapes: []shape.Shape{shape.Rect{X: 40, W: 40, H: 60, Brush: paint(0xff0000)}}""",
    )
    shot = shoot(tmp_path, tmp_path)
    assert shot.getpixel((5, 5)) == (0x80, 0x40, 0xC0) != shot.getpixel((5, 55))
    red, green, _ = shot.getpixel((35, 25))
    assert green > 150
    assert red < 50
    assert shot.getpixel((45, 25)) == (255, 0, 0)
    done = pawl(
        "run", tmp_path, "--headless", "--screenshot", tmp_path / "a.png", "--painter", "cpu"
    )
    assert "--painter gl" in done.stderr


def test_a_view_projects_and_cuts_at_the_near_plane(tmp_path):
    source = """func main() {
        view := shape.Look(vec.V2{X: 200, Y: 100}, vec.V3{Y: 1}, math.Pi/2, 70)
        at, scale := view.Project(vec.V3{X: 7, Y: 2, Z: 3})
        _, behind := view.Project(vec.V3{X: 0.3})
        fmt.Printf("%.0f %.0f %.0f\\n", at, scale, behind)
        fmt.Printf("%.0f\\n", view.Cut(vec.V3{X: 7}, vec.V3{X: -7}, vec.V3{X: 7, Y: 1}))
    }"""
    write_scene(tmp_path, "")
    with (tmp_path / "main.gos").open("a") as file:
        file.write("\n" + source.replace("func main", "func init"))
    done = pawl("run", tmp_path, "--headless", "--steps", 1)
    assert done.stdout == "{130 40} 10 0\n[{100 60} {100 250} {100 145} {100 50}]\n", done.stderr


@pytest.mark.parametrize("painter", ["cpu", "gl"])
def test_too_many_points_are_left_out_with_a_message(painter, tmp_path):
    giant = "shape.Disc{Radius: 1e9}"
    write_scene(tmp_path, f"Shapes: slices.Repeat([]shape.Shape{{{giant}}}, 1100)")
    done = pawl(
        "run", tmp_path, "--headless", "--screenshot", tmp_path / "a.png", "--painter", painter
    )
    assert "more than 4194304 points" in done.stderr
    assert picture(tmp_path / "a.png").getpixel((9, 9)) == (255, 255, 255)


def test_a_movie_is_filmed_at_its_rate_for_its_length(tmp_path):
    write_scene(
        tmp_path, "Movie: scene.Movie{Length: 1.5}", "(size: (8, 6), rate: 12, movie: true)"
    )
    assert pawl("record", tmp_path, "-o", tmp_path / "frames").returncode == 0
    assert len(list((tmp_path / "frames").glob("*.png"))) == 18
    assert (
        pawl("record", tmp_path, "-o", tmp_path / "f.SVG", "--from", 3, "--to", 5).returncode == 0
    )
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == ["f-000003.svg", "f-000004.svg"]


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
def test_an_svg_frame_agrees_with_the_cpu_away_from_edges(tmp_path):
    assert pawl("record", GALLERY, "-o", tmp_path / "a.svg", "--from", 1, **NO_GL).returncode == 0
    subprocess.run(["rsvg-convert", "-o", tmp_path / "svg.png", tmp_path / "a.svg"], check=True)
    cpu = shoot(GALLERY, tmp_path, "--steps", 1, "--painter", "cpu")
    apart = ImageChops.difference(cpu, picture(tmp_path / "svg.png"))
    assert max(ImageStat.Stat(apart).mean) < 0.6
    # An edge is at most two pixels wide, so nothing of one outlasts this.
    assert max(high for _, high in apart.filter(ImageFilter.MinFilter(3)).getextrema()) <= 2


RECORDING_CANVAS = """
const calls = [];
const recorder = (fields) => new Proxy(fields, {
  get: (target, name) => target[name] ??
    ((...values) => (calls.push([name, ...values]), recorder({}))),
  set: (target, name, value) => typeof value != "string" || calls.push([name, value]),
});
const words = new Uint32Array(new Uint8Array(require("fs").readFileSync(process.argv[2])).buffer);
require(process.argv[1]).pawlPaint(recorder({ canvas: {} }), words);
console.log(JSON.stringify(calls));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_the_canvas_script_reads_version_1_of_the_stream():
    files = [ROOT / "src/paint/canvas.js", ROOT / "tests/paint/fixtures/v1.stream"]
    calls = iter(json.loads(subprocess.check_output(["node", "-e", RECORDING_CANVAS, *files])))
    for wanted in (
        ["fillRect", 0, 0, 64, 64],
        ["fillStyle", "rgba(255,255,255,1)"],
        ["lineTo", 30.5, 4],
        ["fill", "evenodd"],
        ["addColorStop", 1, "rgba(0,0,255,0)"],
        ["arc", 20, 21, 7, 0, pytest.approx(6.283185)],
        ["setTransform", 20, 0, 0, 20, 8, 9],
        ["createLinearGradient", 0, 0, 1, 0],
        ["lineTo", 60, 3],
        ["fill", "nonzero"],
    ):
        assert wanted in calls
