"""Building a game for a target, and playing it in a window."""

import os
import queue
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import pawl_bridge
from support import BUILD, PATIENCE, PAWL, ROOT, copy_game, edit, environment, free_port, picture

PROBE = Path(__file__).resolve().parent / "games" / "probe"
FIRST_BUILD = 900  # seconds, for a runtime
RED, GREEN = (255, 0, 0), (0, 255, 0)
ODD_TITLE = '@Tom & \\n "Jerry\'s" <b>{{files}}</script> é'


def is_project(folder):
    c = folder / "main.c"
    has_c_game = c.exists() and "pawl_plugin_entry" in c.read_text()
    return has_c_game or any((folder / name).exists() for name in ("main.go", "pawl.ron"))


def find_examples(folder):
    inside = sorted(path for path in folder.iterdir() if path.is_dir())
    return [folder] if is_project(folder) else [each for f in inside for each in find_examples(f)]


EXAMPLES = find_examples(ROOT / "examples")
# The C compiler is slow, and slower with sanitizers, so native builds are tried on a sample.
SAMPLE = [] if "sanitize" in BUILD.name else [ROOT / "examples" / n for n in ("pong", "c-game")]
native_examples = pytest.mark.parametrize(
    "example",
    [*(EXAMPLES if os.environ.get("PAWL_TEST_ALL") else SAMPLE), PROBE.with_name("numbers")],
    ids=lambda path: path.name,
    indirect=True,
)
FELL_BACK = "so they are interpreted"


def run(*command, timeout=PATIENCE, cwd=None, **variables):
    return subprocess.run(
        list(map(str, command)),
        env=environment(**variables),
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=timeout,
    )


def build(project, target, out, *options, program=PAWL, **variables):
    words = ["build", project, "--target", target, "-o", out, *options]
    done = run(program, *words, timeout=FIRST_BUILD, **variables)
    assert done.returncode == 0, done.stderr
    return Path(done.stdout.removeprefix("built ").rpartition(" (")[0])


def oddly_titled(folder):
    folder.mkdir()
    (folder / "main.go").write_text((PROBE / "main.go").read_text())
    title = ODD_TITLE.replace("\\", "\\\\").replace('"', '\\"')
    (folder / "pawl.ron").write_text(f'(title: "{title}")')
    Image.new("RGB", (48, 48), RED).save(folder / "icon.png")
    return folder


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def native_picture(project, folder, *options):
    done = run(PAWL, "run", project, "--headless", "--screenshot", folder / "native.png", *options)
    assert done.returncode == 0, done.stderr
    return picture(folder / "native.png")


class Printed:
    """The lines of a stream, as they come."""

    def __init__(self, stream):
        self.lines = queue.Queue()
        threading.Thread(target=self.listen, args=[stream], daemon=True).start()

    def listen(self, stream):
        for line in stream:
            print(line, end="")  # for the report of a failure
            self.lines.put(line.rstrip("\n"))
        self.lines.put(None)

    def until(self, wanted):
        while (line := self.lines.get(timeout=PATIENCE / 2)) is not None:
            if wanted in line:
                return line
        raise EOFError(f"the game ended without printing {wanted}")


class Played:
    """The probe in a window."""

    def __init__(self, command, display, **variables):
        self.display = display
        self.process = subprocess.Popen(
            command,
            env=environment(DISPLAY=display, **variables),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd="/",
        )
        self.until = Printed(self.process.stdout).until

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words):
        return run("xdotool", *words, DISPLAY=self.display).stdout

    def focus(self):
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Probe").split()[0]
        self.xdotool("windowfocus", "--sync", window)


def play_probe(command, display, folder, **variables):
    """Changes and saves the probe by real key events, and sees that it starts again so."""
    with Played([*command, "--screenshot", folder / "last.png"], display, **variables) as game:
        assert game.until("answer") == "answer false false 0"
        game.until("picked 7")
        game.focus()
        game.xdotool("key", "F5")  # which would pause pawl run
        game.until("key 62")
        game.xdotool("key", "space")
        game.until("key 44")
        game.xdotool("key", "s")
        assert game.until("answer") == "answer true false 1"
        game.xdotool("key", "q")
        assert game.process.wait(PATIENCE) == 0
    last = picture(folder / "last.png")
    assert (last.size, last.getpixel((10, 100))) == ((320, 200), GREEN)
    red, green, blue = last.getpixel((160, 100))
    assert blue > 150 > max(red, green)
    again = run(*command, "--headless", "--steps", 1, DISPLAY=display, **variables)
    assert "answer false true 1" in again.stdout


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def interrupt_a_build(program, target, folder, *options):
    """Stops a second build within its largest file, and sees that the first is still whole."""
    project, out = copy_game(PROBE, folder / "probe"), folder / "out"
    build(project, target, out, *options, program=program)
    (out / "notes-0123abcd.txt").write_text("mine")
    before = contents(out)
    edit(project / "main.go", "0xff0000", "0xff00ff")
    words = [program, "build", project, "--target", target, "-o", out, *options]
    # Past this size a write fails, as on a full disk, or kills if the signal is not ignored.
    full = run("sh", "-c", 'ulimit -f 500; trap "" XFSZ; exec "$@"', "sh", *words)
    assert full.returncode == 1
    assert "File too large" in full.stderr
    assert contents(out) == before
    killed = run("sh", "-c", 'ulimit -c 0; ulimit -f 500; exec "$@"', "sh", *words, TMPDIR=folder)
    assert killed.returncode == -signal.SIGXFSZ
    assert contents(out).items() > before.items()
    build(project, target, out, *options, program=program)
    after = contents(out)
    assert after != before
    assert (len(after), after["notes-0123abcd.txt"]) == (len(before), b"mine")


def drive_if_allowed(target, prefix, folder, **variables):
    port = free_port()
    options = ["--headless", "--bridge", str(port)]
    plain = build(PROBE, target, folder / "plain")
    refused = run(*prefix, plain, *options, **variables)
    assert refused.returncode == 1
    assert "built without the Bridge" in refused.stderr
    # Nor does the variable of pawl run open it.
    assert (
        run(
            *prefix, plain, "--headless", "--steps", 1, PAWL_BRIDGE=str(port), **variables
        ).returncode
        == 0
    )
    command = [
        *prefix,
        build(PROBE, target, folder / "open", "--bridge"),
        *options,
        "--saves",
        folder,
    ]
    with subprocess.Popen(command, env=environment(**variables)) as process:
        try:
            game = pawl_bridge.connect(port, wait=PATIENCE, timeout=PATIENCE)
            game.step(3, tap=["Space"])
            assert game.state("Spaces") == 1
            game.quit()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
