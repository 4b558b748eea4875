"""Pages in a real browser, judged by their pixels and by what the game prints."""

import gzip
import shutil
import subprocess
import urllib.error
import urllib.request

import pytest
from browser import Browser, Page, serve
from PIL import ImageChops, ImageFilter, ImageStat
from shipping import (
    EXAMPLES,
    FELL_BACK,
    GREEN,
    ODD_TITLE,
    PROBE,
    RED,
    build,
    contents,
    difference,
    interrupt_a_build,
    native_examples,
    native_picture,
    oddly_titled,
    run,
)

from support import PAWL, ROOT, copy_game, edit, environment, launch, picture

MOVIES = sorted((ROOT / "examples" / "movies").iterdir())
GALLERY = ROOT / "tests" / "paint" / "gallery"
STILL_CLOCK = "let time = 0; performance.now = () => time;"
# A browser that draws on the CPU is slow, so a page gets only the frames that a test allows.
FEW_FRAMES = """let allowed = 1;
    const request = requestAnimationFrame;
    requestAnimationFrame = (draw) => request(function ask() {
      if (allowed) draw(allowed--); else request(ask);
    });"""
HELD = {"Space": "Space", "W": "KeyW", "D": "KeyD", "Right": "ArrowRight"}
ICON = "document.querySelector('link').getAttribute('href')"


class Site:
    """Each game is built once, into a folder that is not the server's root."""

    def __init__(self, root, program):
        self.root, self.program, self.server = root, program, serve(root)

    def folder(self, project, *options):
        folder = self.root / "games" / "".join([project.name, *options])
        if not folder.exists():
            build(project, "web", folder, *options, program=self.program)
        return folder

    def address(self, project, query="", *options):
        path = self.folder(project, *options).relative_to(self.root)
        return f"http://127.0.0.1:{self.server.server_port}/{path}/index.html?{query}"


@pytest.fixture(scope="module")
def site(installed, tmp_path_factory):
    build(PROBE, "web", tmp_path_factory.mktemp("first"), "--whole")  # which updates the runtime
    site = Site(tmp_path_factory.mktemp("site"), installed)
    yield site
    site.server.shutdown()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def page(browser, site):
    page = Page(browser)
    origin = f"http://127.0.0.1:{site.server.server_port}"
    page.call("Storage.clearDataForOrigin", origin=origin, storageTypes="local_storage")
    yield page
    page.close()
    assert page.faults == []


@pytest.fixture
def probe(page, site):
    page.visit(site.address(PROBE))
    return page


def file_of(folder, name):
    (path,) = folder.glob(name.replace(".", "*."))
    return path


def shows(page, colour):
    page.wait(lambda: page.screenshot().getpixel((10, 100)) == colour)


def as_movie(project, folder):
    copy_game(project, folder)
    edit(folder / "pawl.ron", "size:", "movie: true, size:")
    return folder


def test_a_replay_has_the_same_hash(page, site, example, recorded):
    replay, wanted = recorded
    shutil.copy(replay, site.folder(example))
    page.visit(site.address(example, "headless&hash&replay=run.replay"), "ended")
    assert page.lines[-1] == wanted


@native_examples
def test_native_code_has_the_same_hash(page, site, example, recorded):
    replay, wanted = recorded
    shutil.copy(replay, site.folder(example, "--native"))
    page.visit(site.address(example, "headless&hash&replay=run.replay", "--native"), "ended")
    assert page.lines[-1] == wanted
    assert FELL_BACK not in "".join(page.lines)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_example_draws_goes_on_and_answers_keys_as_on_the_desktop(page, site, example, tmp_path):
    is_movie = example in MOVIES  # whose keys are the player's, and are tested below
    held = {} if is_movie else HELD
    with launch(example, "--size", "320x200", "--saves", str(tmp_path)) as game:
        steps = game.hello()["step_hz"] // 5
        game.screenshot(tmp_path / "first.png")
        game.step(steps, held=list(held))
        game.screenshot(tmp_path / "later.png")
        game.step(steps, held=list(held))
        wanted = game.hash()
    native = [picture(tmp_path / name) for name in ("first.png", "later.png")]

    def advance():
        page.evaluate("time += 200; allowed = 1")
        page.wait(lambda: page.evaluate("!allowed"))

    page.prepare(STILL_CLOCK + FEW_FRAMES)
    page.visit(site.address(example, "seed=0" if is_movie else f"seed=0&steps={2 * steps}&hash"))
    first = page.screenshot()
    assert max(ImageStat.Stat(first).stddev) > 2
    assert difference(first, native[0]) < 4
    for key in held.values():
        page.key(key, ["keyDown"])
    advance()
    later = page.screenshot()
    assert (difference(first, later) > 0) == (difference(*native) > 0)
    assert difference(later, native[1]) < 8  # a page may be between two steps
    if not is_movie:
        advance()
        if page.state() != "ended":  # its time was a rounding error short of the last step
            advance()
        assert page.lines[-1] == wanted


def test_keys_change_the_picture_and_a_save_outlasts_the_page(probe, site):
    shows(probe, RED)
    probe.key("Space")
    shows(probe, GREEN)
    codes = {"Digit0": 39, "Numpad1": 89, "ShiftRight": 229, "ArrowUp": 82, "Quote": 52, "F6": 63}
    for code, usage in codes.items():
        probe.key(code)
        probe.until(f"key {usage} ")
    probe.key("KeyS")
    assert probe.until("answer") == "answer true false 1"
    probe.visit(site.address(PROBE, "again"))
    assert probe.until("answer") == "answer false true 1"
    shows(probe, GREEN)


def test_a_save_that_the_browser_refuses_fails(probe):
    probe.until("answer")
    probe.evaluate("Storage.prototype.setItem = () => { throw new Error(); }; 0")
    probe.key("KeyS")
    assert probe.until("answer") == "answer false false 0"
    assert "storage is full" in probe.faults.pop()


def test_the_mouse_touches_and_picking(probe):
    probe.until("picked 7")
    for kind in ("mousePressed", "mouseReleased"):
        probe.call("Input.dispatchMouseEvent", type=kind, x=50, y=60, button="right", clickCount=1)
    assert probe.until("right click") == "right click 50 60"
    probe.call("Input.dispatchMouseEvent", type="mouseWheel", x=50, y=60, deltaX=0, deltaY=-100)
    assert probe.until("wheel") == "wheel 1"
    probe.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
    fingers = [{"x": 30, "y": 40, "id": 0}, {"x": 200, "y": 150, "id": 1}]
    probe.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=fingers)
    assert [probe.until("touch"), probe.until("touch")] == [
        "touch 0 true 30 40",
        "touch 1 true 200 150",
    ]
    probe.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    probe.until("touch 1 false")


def test_typed_text_and_keys_held_as_the_focus_goes(probe):
    probe.key("F2")
    probe.wait(lambda: probe.evaluate("document.activeElement.tagName") == "TEXTAREA")
    probe.call("Input.insertText", text="né日")
    assert probe.until("text") == "text né日"
    probe.key("KeyW", ["keyDown"])
    probe.until("key 26")
    probe.evaluate("dispatchEvent(new Event('blur'))")
    probe.until("released 26")


def test_a_gamepad_comes_rumbles_and_goes(probe):
    probe.evaluate("""
      window.pad = { index: 1, axes: [0, -1, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
        vibrationActuator: { playEffect: async (_, effect) => (window.effect = effect) } };
      navigator.getGamepads = () => [null, window.pad]; 0""")
    probe.until("pad true 1.0")
    probe.evaluate("pad.buttons[9].pressed = true")
    probe.until("start")
    effect = probe.wait(lambda: probe.evaluate("window.effect"))
    assert effect == {"strongMagnitude": 1, "weakMagnitude": 0.5, "duration": 250}
    probe.evaluate("window.pad = null")
    probe.until("pad false")


def test_sound_is_scheduled_end_to_end_at_its_pitch(probe):
    probe.evaluate("""
      window.blocks = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (time) {
        blocks.push([Math.round(time * 48000), Array.from(this.buffer.getChannelData(0))]);
        start.call(this, time);
      }; 0""")
    probe.call(
        "Input.dispatchMouseEvent", type="mousePressed", x=1, y=1, button="left", clickCount=1
    )
    probe.key("KeyH")
    probe.wait(lambda: probe.evaluate("blocks.length") >= 40)
    starts, blocks = zip(*probe.evaluate("blocks.slice(8, 40)"), strict=True)
    gaps = [later - earlier for earlier, later in zip(starts, starts[1:], strict=False)]
    assert min(gaps) == sorted(gaps)[len(gaps) // 2] == len(blocks[0])
    samples = [sample for block in blocks for sample in block]
    rises = sum(a < 0 <= b for a, b in zip(samples, samples[1:], strict=False))
    assert max(samples) > 0.05
    assert rises * 48000 / len(samples) == pytest.approx(440, abs=3)


def test_the_canvas_follows_the_window_and_its_density(probe):
    probe.resize(200, 120, density=2)
    probe.wait(lambda: probe.evaluate("[page.canvas.width, page.canvas.height]") == [400, 240])
    shot = probe.screenshot()
    assert shot.getpixel((79, 100)) == RED != shot.getpixel((80, 100))


def test_a_lost_context_comes_back_with_the_state(probe):
    probe.key("Space")
    shows(probe, GREEN)
    before = probe.screenshot()
    probe.evaluate(
        "window.loser = page.canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); 0"
    )
    for _ in range(2):
        probe.evaluate("loser.loseContext()")
        probe.wait(lambda: probe.state() == "lost")
        probe.evaluate("loser.restoreContext()")
        probe.wait(lambda: probe.state() == "playing")
        assert difference(probe.screenshot(), before) == 0


def test_time_in_a_hidden_tab_is_not_made_up(page, site, browser):
    page.prepare(STILL_CLOCK)
    page.visit(site.address(PROBE))
    other = Page(browser)
    other.call("Page.bringToFront")
    page.wait(lambda: page.evaluate("document.hidden"))
    page.evaluate("time += 60000")
    other.close()
    page.call("Page.bringToFront")
    page.frames()
    page.key("KeyA")
    page.evaluate("time += 10")
    assert page.until("key 4") == "key 4 at 1"


def test_the_bar_fills_as_the_files_come(page, site):
    address = site.address(PROBE)
    page.call("Network.setCacheDisabled", cacheDisabled=True)
    speed = {"downloadThroughput": 600e3, "uploadThroughput": -1}
    page.call("Network.emulateNetworkConditions", offline=False, latency=0, **speed)
    page.call("Page.navigate", url=address)
    page.wait(
        lambda: 0.1 < (page.evaluate("document.querySelector('progress')?.position") or 0) < 0.9
    )
    assert (255, 179, 71) in [colour for _, colour in page.screenshot().getcolors(1 << 16)]
    page.wait(lambda: page.state() == "playing")


def test_a_panic_is_shown_and_quitting_ends_the_page(probe, site):
    probe.key("KeyQ")
    probe.wait(lambda: probe.state() == "ended")
    probe.visit(site.address(PROBE, "again"))
    probe.key("KeyX")
    probe.wait(lambda: probe.screenshot().getpixel((10, 190))[0] < 128)
    assert "as asked" in probe.faults[0]
    probe.faults.clear()


@pytest.mark.parametrize("fault", ["changed", "missing", "no WebGL2"])
def test_a_page_that_cannot_start_says_why(page, site, tmp_path, fault):
    project = copy_game(PROBE, tmp_path / fault.replace(" ", "-"))
    cargo = file_of(site.folder(project, "--whole"), "game.pawl")
    if fault == "changed":
        whole = cargo.read_bytes()
        cargo.write_bytes(whole[:90] + bytes([whole[90] ^ 1]) + whole[91:])
    elif fault == "missing":
        cargo.unlink()
    else:
        page.prepare("HTMLCanvasElement.prototype.getContext = () => null;")
    page.visit(site.address(project, "", "--whole"), "failed")
    wanted = {"changed": "damaged", "missing": "game.pawl could not be loaded"}.get(fault, fault)
    assert wanted in page.evaluate("document.body.innerText")
    page.faults.clear()


def test_c_that_asks_for_what_a_page_lacks_is_refused_and_goes_on(page, site, tmp_path):
    project = copy_game(ROOT / "examples" / "c-game", tmp_path / "asking")
    with open(project / "main.c", "a") as source:
        source.write("""#include <stdio.h>
            #include <stdlib.h>
            __attribute__((constructor)) static void ask(void) {
                printf("lacks %d %d\\n", !getenv("HOME"), !fopen("/a", "r"));
            }""")
    page.visit(site.address(project))
    assert page.until("lacks") == "lacks 1 1"


def test_a_title_stays_text(page, site, tmp_path):
    project = oddly_titled(tmp_path / "odd")
    page.visit(site.address(project, "", "--whole"))
    assert (
        page.evaluate("[document.title, document.querySelector('h1').textContent]")
        == [ODD_TITLE] * 2
    )
    assert picture(site.folder(project, "--whole") / page.evaluate(ICON)).size == (48, 48)


@pytest.mark.parametrize(("name", "start"), [("written", ""), ("made", "string('Ж'+1) + ")])
def test_a_trimmed_page_has_the_games_own_characters(page, site, tmp_path, name, start):
    project = copy_game(ROOT / "tests/e2e/games/first", tmp_path / name)
    edit(project / "main.go", '"Jumps: ', f'{start}"AVA Ωπ Жё ')
    shots = []
    for options in ([], ["--whole"]):
        page.visit(site.address(project, "", *options))
        shots.append(page.screenshot())
    assert difference(*shots) == 0


@pytest.mark.parametrize("movie", [*MOVIES, GALLERY], ids=lambda path: path.name)
def test_the_canvas_agrees_with_the_cpu_painter(page, site, movie, tmp_path):
    movie = as_movie(movie, tmp_path / "gallery") if movie == GALLERY else movie
    page.resize(640, 480)
    page.visit(site.address(movie, "steps=61&seed=0"))
    assert "engine.wasm" not in page.requests
    cpu = native_picture(movie, tmp_path, "--size", "640x480", "--steps", 61, "--painter", "cpu")
    apart = ImageChops.difference(page.screenshot(), cpu)
    assert max(ImageStat.Stat(apart).mean) < 1
    # An edge is at most two pixels wide, so nothing of one outlasts this.
    inner = apart.filter(ImageFilter.MinFilter(3))
    # Each translucent layer may round the other way, and a film has many.
    assert max(high for _, high in inner.getextrema()) <= (3 if movie.name == "gallery" else 8)


def test_the_keys_of_the_canvas_player(page, site):
    def after(*keys):
        for key in keys:
            page.key(key)
        page.frames()
        return page.screenshot()

    page.prepare("let time = 0; performance.now = () => (time += 50);")  # as on a busy machine
    page.visit(site.address(ROOT / "examples/movies/particles", "steps=60&seed=0"))
    first = after()
    assert difference(after("ArrowUp"), first) > 0
    assert difference(after("ArrowDown", "ArrowDown", "ArrowUp"), first) == 0
    after("KeyJ", "KeyD")
    assert "scene 2 of 4" in page.evaluate("document.querySelector('pre').innerText")
    paused = after("KeyD")
    after("Space")
    page.wait(lambda: difference(page.screenshot(), paused) > 0)


def test_a_movie_that_needs_the_renderer_gets_the_engine(page, site, tmp_path):
    page.visit(site.address(as_movie(PROBE, tmp_path / "solid")))
    assert page.requests.index("movie.wasm") < page.requests.index("engine.wasm")
    assert page.screenshot().getpixel((160, 100))[2] > 150


def packed_size(folder, names):
    return sum(len(gzip.compress(file_of(folder, name).read_bytes())) for name in names)


def test_pages_stay_small(site):
    engine = ["index.html", "page.js", "engine.js", "engine.wasm"]
    sizes = {each.name: packed_size(site.folder(each), engine) for each in EXAMPLES}
    assert max(sizes.values()) < 750_000, sizes
    assert max(sizes["pong"], sizes["flappy"], sizes["rollaway"]) < 600_000
    player = ["index.html", "page.js", "movie.js", "movie.wasm", "game.pawl"]
    for movie in MOVIES:
        assert packed_size(site.folder(movie), player) < 350_000, movie.name


def test_a_folder_with_another_page_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = run(PAWL, "build", PROBE, "--target", "web", "--whole", "-o", tmp_path)
    assert done.returncode == 1
    assert "not an earlier build" in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]


def test_a_kill_or_a_full_disk_leaves_the_earlier_page(site, tmp_path):
    interrupt_a_build(site.program, "web", tmp_path, "--whole")


def test_without_a_compiler_a_page_is_whole_and_says_so(installed, site, tmp_path):
    whole = site.folder(PROBE, "--whole")
    done = run(installed, "build", PROBE, "--target", "web", "-o", tmp_path, PATH="")
    assert done.returncode == 0
    assert "apt-get install libharfbuzz-bin clang lld" in done.stderr
    assert contents(tmp_path) == contents(whole)
    doctor = run(installed, "doctor", "--target", "web", PATH="")
    assert doctor.returncode == 0
    assert "for smaller pages, it lacks hb-subset, clang, wasm-ld" in doctor.stdout


def test_a_page_inside_its_project_is_not_packed_into_the_next(tmp_path):
    project = copy_game(PROBE, tmp_path / "probe")
    first = contents(build(project, "web", project / "site", "--whole").parent)
    assert contents(build(project, "web", project / "site", "--whole").parent) == first


def test_run_serves_the_page(page, tmp_path):
    command = [PAWL, "run", copy_game(PROBE, tmp_path / "probe"), "--target", "web"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            address = server.stdout.readline().split()[2]
            page.visit(address)
            shows(page, RED)
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(f"{address}../../main.go")
        finally:
            server.kill()
