"""Packages, judged by Android's tools, under qemu, and by stand-ins for a phone and adb."""

import json
import os
import pty
import re
import subprocess
import zipfile
from types import SimpleNamespace

import pytest
from shipping import (
    FELL_BACK,
    GREEN,
    ODD_TITLE,
    PROBE,
    RED,
    Printed,
    build,
    native_examples,
    oddly_titled,
    run,
)

from support import BUILD, PATIENCE, PAWL, ROOT, copy_game, environment

SOURCES = ROOT / "tests" / "targets" / "android"
LIBRARY, CARGO = "lib/arm64-v8a/libgame.so", "assets/game.pawl"
KEYBOARD, GAMEPAD, SCREEN = 0x101, 0x401, 0x1002
KEYS = {"A": 29, "H": 36, "Q": 45, "S": 47, "Space": 62, "F2": 132, "Back": 4, "Volume": 24}


def succeed(*command, **variables):
    done = run(*command, **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Where the test key is kept."""
    return {"XDG_DATA_HOME": str(tmp_path_factory.mktemp("data"))}


@pytest.fixture(scope="module")
def package(home, tmp_path_factory):
    return build(PROBE, "android", tmp_path_factory.mktemp("package"), **home)


def signer(package):
    return re.search("DN: (.*)\n.*: (.*)", succeed("apksigner", "verify", "--print-certs", package))


def test_a_package_is_signed_aligned_and_for_arm64(package):
    assert "v2): true" in succeed("apksigner", "verify", "-v", package)
    succeed("zipalign", "-c", 4, package)
    facts = succeed("aapt", "dump", "badging", package)
    for fact in (
        "name='games.pawl.probe' versionCode='1'",
        "sdkVersion:'26'",
        "targetSdkVersion:'34'",
        "application-label:'Probe'",
        "launchable-activity: name='android.app.NativeActivity'",
        "native-code: 'arm64-v8a'",
    ):
        assert fact in facts
    assert "uses-permission" not in facts
    assert zipfile.ZipFile(package).getinfo(CARGO).compress_type == zipfile.ZIP_STORED


def test_the_library_needs_only_what_android_has(package, tmp_path):
    library = zipfile.ZipFile(package).extract(LIBRARY, tmp_path)
    facts = succeed("llvm-readelf", "--dynamic", "--dyn-syms", "--program-headers", library)
    wanted = {"libEGL.so", "libandroid.so", "libm.so", "libdl.so", "libc.so"}
    assert set(re.findall(r"Shared library: \[(.*)\]", facts)) == wanted
    assert re.search(r"FUNC +GLOBAL +DEFAULT +\d+ ANativeActivity_onCreate", facts)
    assert "GLIBC" not in facts
    assert not re.search(r"^ +TLS ", facts, re.M)  # which Android has only from 10
    assert set(re.findall(r"LOAD .* (0x\w+)", facts)) == {"0x4000"}  # the largest page


def test_a_later_release_has_the_same_key_and_its_title_stays_text(package, home, tmp_path):
    options = ["--id", "org.example.odd", "--release", 7]
    odd = build(oddly_titled(tmp_path / "odd"), "android", tmp_path, *options, **home)
    facts = succeed("aapt", "dump", "badging", odd)
    assert "name='org.example.odd' versionCode='7'" in facts
    label = re.search("application-label:'(.*)'", facts)[1]
    assert re.sub(r"\\(.)", r"\1", label) == ODD_TITLE
    assert "icon='res/mipmap/icon.png'" in facts
    assert signer(odd)[2] == signer(package)[2]


def test_a_release_key_signs_and_a_wrong_password_loses_nothing(tmp_path):
    store = tmp_path / "my key.jks"
    naming = ["-alias", "me", "-keyalg", "RSA", "-dname", "CN=Me"]
    succeed("keytool", "-genkeypair", "-keystore", store, "-storepass", "secret", *naming)
    key = {"PAWL_KEYSTORE": str(store), "PAWL_KEY_ALIAS": "me"}
    package = build(PROBE, "android", tmp_path / "out", PAWL_KEYSTORE_PASSWORD="secret", **key)
    assert signer(package)[1] == "CN=Me"
    before = package.read_bytes()
    again = [PAWL, "build", PROBE, "--target", "android", "-o", package.parent]
    assert "PAWL_KEYSTORE_PASSWORD must be" in run(*again, **key).stderr
    assert run(*again, PAWL_KEYSTORE_PASSWORD="wrong", **key).returncode == 1
    assert [path.read_bytes() for path in package.parent.iterdir()] == [before]


@pytest.fixture(scope="module")
def qemu(tmp_path_factory):
    """The start of a command that runs a package's own library, on glibc for arm64."""
    folder = tmp_path_factory.mktemp("arm64")
    clang = ["clang", "--target=aarch64-linux-gnu", "-fuse-ld=lld"]
    succeed(*clang, SOURCES / "loader.c", "-o", folder / "loader")
    succeed(*clang, "-shared", "-fPIC", SOURCES / "libc.c", "-lm", "-o", folder / "libc.so")
    for name in ("m", "dl"):
        (folder / f"lib{name}.so").symlink_to("libc.so")
    for name in ("libEGL.so", "libandroid.so"):  # empty, since a headless run calls neither
        (folder / name).symlink_to(BUILD / "targets" / "android" / "runtime" / name)
    paths = f"LD_LIBRARY_PATH={folder}"
    return ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-E", paths, folder / "loader"]


def test_a_replay_has_the_same_hash(example, recorded, qemu, home, tmp_path):
    replay, wanted = recorded
    zipfile.ZipFile(build(example, "android", tmp_path, **home)).extractall(tmp_path)
    printed = succeed(*qemu, tmp_path / LIBRARY, tmp_path / CARGO, "--hash", "--replay", replay)
    assert printed.splitlines()[-1] == wanted


@native_examples
def test_native_code_has_the_same_hash(example, recorded, qemu, home, tmp_path):
    replay, wanted = recorded
    zipfile.ZipFile(build(example, "android", tmp_path, "--native", **home)).extractall(tmp_path)
    done = run(*qemu, tmp_path / LIBRARY, tmp_path / CARGO, "--hash", "--replay", replay)
    assert done.stdout.splitlines()[-1:] == [wanted], done.stderr
    assert FELL_BACK not in done.stderr


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    """The activity's own source with phone.c, and with AddressSanitizer."""
    program = tmp_path_factory.mktemp("phone") / "phone"
    android = ROOT / "src" / "platform" / "android"
    sources = [SOURCES / "phone.c", ROOT / "src/runtime/android/main.c", *android.glob("*.c")]
    runtime = [BUILD / "runtime" / "no_bridge.o", BUILD / "runtime" / "libpawl.a"]
    wrapped = re.findall(r"__wrap_(\w+)", sources[0].read_text())
    succeed(
        *["cc", "-g", "-fsanitize=address", "-rdynamic", "-o", program, f"-I{ROOT}/src"],
        *[f"-I{ROOT}/include", f"-I{android}/sysroot/include", "-I/usr/include/android"],
        *["-include", android / "sysroot" / "prelude.h", *sources, *runtime],
        *[f"-Wl,--wrap={name}" for name in wrapped],
        *["-lEGL", "-lm", "-ldl", "-pthread"],
    )
    return program


class Phone:
    def __init__(self, program, cargo, data):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        variables = environment(EGL_PLATFORM="surfaceless", ASAN_OPTIONS="detect_leaks=0")
        self.process = subprocess.Popen([program, cargo, data], env=variables, text=True, **pipes)
        self.until = Printed(self.process.stderr).until

    def do(self, *commands):
        for command in commands:
            print(command, file=self.process.stdin, flush=True)
            answer = self.process.stdout.readline()
            assert answer, f"the app died at {command}"
        return SimpleNamespace(**json.loads(answer))

    def start(self):
        return self.do("create", "resume", "window 640 400", "frames 3")

    def press(self, name, shift=0):
        down, up = (f"event 1 {KEYBOARD} {action} {KEYS[name]} {shift}" for action in (0, 1))
        return self.do(down, up, "frames 2")


@pytest.fixture
def phone(stand_in, package, tmp_path):
    phone = Phone(stand_in, zipfile.ZipFile(package).extract(CARGO, tmp_path), tmp_path / "data")
    yield phone
    phone.process.stdin.close()
    assert phone.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("order", [("resume", "window 640 400"), ("window 640 400", "resume")])
def test_nothing_is_drawn_until_it_is_in_front_with_a_window(phone, order):
    early = phone.do("create", "frames 3", order[0], "frames 3")
    assert (early.contexts, early.surfaces, early.swaps) == (0, 0, 0)
    seen = phone.do(order[1], "frames 3")
    assert (seen.contexts, seen.surfaces, seen.swaps, tuple(seen.left)) == (1, 1, 3, RED)
    assert seen.blue > 50
    phone.until("pawl: picked 7")


def test_the_state_outlasts_a_pause_and_its_time_is_not_made_up(phone):
    phone.start()
    phone.press("Space")
    phone.do(f"event 1 {KEYBOARD} 0 {KEYS['A']}", "frames 2")
    before = int(phone.until("key 4 at").split()[-1])
    away = phone.do("pause", "frames 1", "no-window")
    assert phone.do("frames 600").swaps == away.swaps
    back = phone.do("resume", "window 400 640", "frames 2")
    assert (back.contexts, back.swaps, tuple(back.left)) == (1, away.swaps + 2, GREEN)
    phone.until("released 4")
    phone.press("A")
    assert int(phone.until("key 4 at").split()[-1]) - before <= 10  # two for each frame


def test_a_lost_context_is_made_again(phone):
    phone.start()
    phone.do("lose-context", "frames 1")
    seen = phone.press("Space")
    assert (seen.contexts, seen.surfaces, tuple(seen.left)) == (2, 1, GREEN)
    assert seen.blue > 50


def test_sound_stops_for_a_pause_and_goes_on_after_it(phone):
    phone.start()
    assert phone.press("H").loudest > 0.05
    assert phone.do("pause").streams == 0
    assert phone.do("resume", "frames 3").loudest > 0.05


def test_a_save_outlasts_the_activity(phone):
    phone.start()
    phone.press("Space")
    phone.press("S")
    phone.until("answer true false 1")
    assert phone.press("Q").finished
    assert phone.do("pause", "no-window", "destroy").surfaces == 0
    assert tuple(phone.start().left) == GREEN
    # A frame that was asked for comes after the end.
    assert phone.do("pause", "no-window", "destroy", "frames 1").surfaces == 0


def test_touches_keys_and_a_gamepad(phone):
    phone.start()
    phone.do(f"event 2 {SCREEN} 0 60 80", f"event 2 {SCREEN} {0x105} 60 80 400 300", "frames 2")
    assert phone.until("touch") == "pawl: touch 0 true 30 40"
    assert phone.until("touch") == "pawl: touch 1 true 200 150"
    phone.do(f"event 2 {SCREEN} 3 60 80 400 300", "frames 2")  # the system takes them away
    phone.until("touch 1 false")
    assert not phone.press("Volume").handled
    assert phone.press("Back").handled
    phone.until("key 41")  # Escape
    assert phone.press("F2").keyboard
    phone.press("A", shift=1)
    assert phone.until("text") == "pawl: text A"
    phone.do(f"event 1 {GAMEPAD} 0 108", "frames 2")
    phone.until("start")
    phone.do(f"event 2 {0x1000010} 2 0 -1", "frames 2")
    phone.until("pad true 1.0")


def test_damaged_cargo_is_logged_and_ends_the_activity(stand_in, tmp_path):
    (tmp_path / "cargo").write_text("not a game")
    phone = Phone(stand_in, tmp_path / "cargo", tmp_path)
    assert phone.start().finished
    phone.until("there is no game in this file")
    phone.do("pause", "no-window", "destroy")
    phone.process.stdin.close()
    assert phone.process.wait(PATIENCE) == 0


DEVICES = [
    "R58M1234   device usb:1-1 product:a model:Galaxy_S10 device:b transport_id:1",
    "1          device product:c model:Pixel_7 device:d transport_id:2",
    "ZY22locked unauthorized usb:1-2 transport_id:3",
]


@pytest.fixture
def adb(home, tmp_path):
    """Runs the probe with an adb that lists these devices, and notes what it is asked."""
    (tmp_path / "adb").write_text(
        '#!/bin/sh\nif [ "$1" = devices ]; then cat "$0.list"; else echo "$@" >>"$0.asked"; fi\n'
    )
    (tmp_path / "adb").chmod(0o755)
    project = copy_game(PROBE, tmp_path / "probe")

    def play(devices, *options, terminal=None):
        lines = ["* daemon started successfully", "List of devices attached", *devices, ""]
        (tmp_path / "adb.list").write_text("\r\n".join(lines))
        (tmp_path / "adb.asked").write_text("")
        done = subprocess.run(
            [PAWL, "run", project, "--target", "android", *options],
            env=environment(PATH=f"{tmp_path}:{os.environ['PATH']}", **home),
            stdin=terminal or subprocess.DEVNULL,
            stderr=terminal or subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
        )
        return done, (tmp_path / "adb.asked").read_text().splitlines()

    return play


@pytest.mark.parametrize(
    ("listed", "options", "serial"),
    [
        (1, [], "R58M1234"),
        (3, ["--device", "2"], "1"),
        (3, ["--device", "1"], "1"),  # a serial comes before a number
        (3, ["--device", "Galaxy_S10"], "R58M1234"),
    ],
)
def test_run_installs_and_starts_on_the_chosen_device(adb, listed, options, serial):
    done, (install, start) = adb(DEVICES[:listed], *options)
    assert done.returncode == 0
    assert re.fullmatch(f"-s {serial} install -r /.*/probe.apk", install)
    assert re.match(f"-s {serial} shell .*-n games.pawl.probe/android.app.NativeActivity", start)


@pytest.mark.parametrize(
    ("listed", "options", "reason"),
    [
        (0, [], "no Android device is attached"),
        (3, [], "  2  1  Pixel_7  device\n  3  ZY22locked    unauthorized\n"),
        (3, ["--device", "4"], 'no one device is "4"'),
        (3, ["--device", "3"], "allow USB debugging"),
    ],
)
def test_run_says_why_there_is_no_device_to_use(adb, listed, options, reason):
    done, asked = adb(DEVICES[:listed], *options)
    assert (done.returncode, asked) == (1, [])
    assert reason in done.stderr


def test_run_asks_which_device_at_a_terminal(adb):
    ours, theirs = pty.openpty()
    os.write(ours, b"2\n")
    done, asked = adb(DEVICES, terminal=theirs)
    assert b"Which device?" in os.read(ours, 4096)
    assert (done.returncode, asked[0].split()[1]) == (0, "1")
    os.close(ours)
    os.close(theirs)
