"""The .exe, under wine."""

import ctypes
import random
import re
import shutil

import pytest
from shipping import (
    FELL_BACK,
    FIRST_BUILD,
    PROBE,
    build,
    difference,
    drive_if_allowed,
    native_examples,
    native_picture,
    play_probe,
    run,
)

from support import BUILD, ROOT, picture

WINE = {
    "WINEPREFIX": str(BUILD / "targets" / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # so it fetches and adds nothing
}


@pytest.fixture(scope="module", autouse=True)
def wine(display):
    """One server stays for all the tests, since starting it is slow."""
    (BUILD / "targets" / "wine").mkdir(parents=True, exist_ok=True)
    quietly = ["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh"]
    run(*quietly, "wineserver", "--persistent", **WINE)
    assert run(*quietly, "wineboot", timeout=FIRST_BUILD, DISPLAY=display, **WINE).returncode == 0
    yield
    run("wineserver", "--kill", **WINE)


def test_a_replay_has_the_same_hash(example, recorded, tmp_path):
    replay, wanted = recorded
    program = build(example, "windows", tmp_path)
    done = run("wine", program, "--headless", "--hash", "--replay", replay, **WINE)
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, [wanted]), done.stderr


@native_examples
def test_native_code_has_the_same_hash(example, recorded, tmp_path):
    replay, wanted = recorded
    program = build(example, "windows", tmp_path, "--native")
    done = run("wine", program, "--headless", "--hash", "--replay", replay, **WINE)
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, [wanted]), done.stderr
    assert FELL_BACK not in done.stderr


def test_one_file_answers_keys_saves_and_draws(display, tmp_path):
    for saves in (BUILD / "targets" / "wine").glob("drive_c/users/*/AppData/Roaming/pawl"):
        shutil.rmtree(saves)
    (folder := tmp_path / "日本 é").mkdir()
    program = build(PROBE, "windows", tmp_path / "out").rename(folder / "renamed.exe")
    play_probe(["wine", program], display, folder, **WINE)
    assert list((BUILD / "targets" / "wine").glob("drive_c/users/*/AppData/Roaming/pawl/probe/*"))


@pytest.mark.parametrize("name", ["pong", "flappy", "rollaway"])
def test_a_picture_is_as_on_linux(name, display, tmp_path):
    example, options = ROOT / "examples" / name, ["--steps", 30, "--size", "320x200"]
    options += ["--saves", tmp_path]
    command = ["wine", build(example, "windows", tmp_path), "--headless", *options]
    done = run(*command, "--screenshot", tmp_path / "wine.png", DISPLAY=display, **WINE)
    assert done.returncode == 0, done.stderr
    native = native_picture(example, tmp_path, *options)
    assert difference(picture(tmp_path / "wine.png"), native) < 1


def test_it_needs_only_windows_own_libraries(tmp_path):
    facts = run("x86_64-w64-mingw32-objdump", "-p", build(PROBE, "windows", tmp_path)).stdout
    own = """advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version
    winmm ws2_32"""
    assert {"kernel32"} < set(re.findall(r"dll name: (.*)\.dll", facts.lower())) <= set(own.split())
    assert "Windows GUI" in facts


def test_fma_without_its_instruction_agrees_with_glibc(tmp_path):
    source, library = ROOT / "src/platform/windows/rounding.c", tmp_path / "fma.so"
    assert (
        run(
            "cc", "-shared", "-O2", "-D__builtin_cpu_supports(x)=0", source, "-o", library
        ).returncode
        == 0
    )
    ours, theirs = ctypes.CDLL(str(library)).fma, ctypes.CDLL("libm.so.6").fma
    for function in (ours, theirs):
        function.restype, function.argtypes = ctypes.c_double, [ctypes.c_double] * 3
    dice = random.Random(1)
    edges = [0.0, -0.0, 1.0, 5e-324, -1e-300, 1.7e308, float("inf"), float("nan")]
    for _ in range(20000):
        # Their product is often half way between two doubles, where a tiny addend decides.
        a, b = (dice.choice([1, -1]) * float(dice.getrandbits(27) | 1) for _ in range(2))
        for case in [
            (a, b, dice.uniform(-1e-40, 1e-40)),
            (a / 3, b, -a / 3 * b),
            dice.choices(edges, k=3),
        ]:
            assert ours(*case).hex() == theirs(*case).hex(), case


def test_the_bridge_is_there_only_if_asked_for(display, tmp_path):
    drive_if_allowed("windows", ["wine"], tmp_path, DISPLAY=display, **WINE)
