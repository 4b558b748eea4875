"""Makes the textures, skies and music of examples/rollaway. It needs ffmpeg.

Run it from the root of the checkout: python3 -m tools.rollaway_art
"""

from __future__ import annotations

import functools
import math
import random
import subprocess
import tempfile
from array import array
from pathlib import Path

from tools.textures import (
    ROOT,
    WHITE,
    Painter,
    Pixel,
    Rgb,
    box,
    clamp,
    ellipse,
    mix,
    rgb,
    save,
    stack,
)

ASSETS = ROOT / "examples" / "rollaway" / "assets"
TILE, ICON, SKY = 256, 64, 1536
CHANCE = random.Random(7)
LATTICE = [CHANCE.random() for _ in range(4096)]
SHARDS = [(CHANCE.uniform(0, TILE), CHANCE.uniform(0, TILE)) for _ in range(14)]


def noise(x: float, y: float, octaves: int) -> float:
    """Smooth bumps from 0 to 1."""
    total, weight = 0.0, 0.5
    for _ in range(octaves):
        i, j = math.floor(x), math.floor(y)
        u, v = (x - i) ** 2 * (3 - 2 * (x - i)), (y - j) ** 2 * (3 - 2 * (y - j))
        a, b, c, d = (LATTICE[(i + k % 2) % 64 * 64 + (j + k // 2) % 64] for k in range(4))
        total += weight * (a + (b - a) * u + (c - a + (a - b - c + d) * u) * v)
        x, y, weight = 2.03 * x + 5.2, 2.03 * y + 1.3, weight / 2
    return total + weight


def to_edge(x: float, y: float) -> float:
    return -box(x - TILE / 2, y - TILE / 2, TILE / 2, TILE / 2, 14)


def to_crack(x: float, y: float) -> float:
    wobble = 14 * noise(x / 14, y / 14, 2)
    near = sorted(math.hypot(x + wobble - sx, y - wobble - sy) for sx, sy in SHARDS)
    return near[1] - near[0]


def grey(level: float) -> Pixel:
    return clamp(level), clamp(level), clamp(level), 1


def stone(x: float, y: float) -> Pixel:
    edge = to_edge(x, y)
    diamond = abs(abs(x - TILE / 2) + abs(y - TILE / 2) - 62)
    grooves = clamp(3.5 - abs(edge - 26)) + 0.7 * clamp(4.5 - diamond)
    grain = 0.2 * noise(x / 26, y / 26, 5)
    return grey((0.84 + grain - 0.2 * grooves) * (0.5 + 0.5 * clamp(edge / 8)))


def cracked(x: float, y: float) -> Pixel:
    solid = min(clamp(to_crack(x, y) / 7), clamp(to_edge(x, y) / 8))
    return grey((0.52 + 0.3 * noise(x / 18, y / 18, 4)) * (0.25 + 0.75 * solid))


def ice(x: float, y: float) -> Pixel:
    deep = mix(rgb(0x58B8EC), rgb(0xBDEBFF), noise((x + y) / 60, (x - y) / 200, 4))
    return stack(
        (deep, 1),
        (WHITE, 0.45 * clamp(1 - to_crack(x, y) / 3)),
        (WHITE, 0.8 * clamp(1 - to_edge(x, y) / 14)),
    )


def icon_shapes(index: int, x: float, y: float) -> list[tuple[int, float]]:
    """The colours and signed distances of a key, or of each fruit in turn."""
    stalk = (0x6B4423, box(x - 1, y + 21, 2, 6, 1))
    stripe = abs(abs(x) / math.sqrt(max(1 - (y / 25) ** 2, 0.02)) % 12 - 6) - 2.5
    blade = min(box(x, y - 10, 4, 18, 2), box(x - 7, y - 23, 8, 3, 1), box(x - 6, y - 14, 7, 3, 1))
    crescent = max(ellipse(x, y + 4, 28, 24), -ellipse(x, y + 17, 28, 23))
    berry = ellipse(x * (1 + clamp((y + 8) / 45)), y - 3, 21, 24)
    seeds = math.hypot((x + 5 * (y // 10)) % 10 - 5, y % 10 - 5) - 1.2
    return [
        [(0xFFD24A, min(abs(math.hypot(x, y + 16) - 9) - 4, blade))],
        [
            stalk,
            (0xE83636, ellipse(abs(x) - 7, y - 4, 17, 22)),
            (0x58C04A, ellipse(x - 11, y + 22, 8, 4)),
        ],
        [(0x7BC95A, ellipse(x, y, 27, 24)), (0x1F6B2D, max(ellipse(x, y, 27, 24), stripe))],
        [
            stalk,
            (0xE66F12, ellipse(abs(x) - 12, y - 4, 16, 20)),
            (0xFF9A30, ellipse(x, y - 4, 12, 22)),
        ],
        [(0xFFD83A, crescent)],
        [
            (0xF0304A, berry),
            (0xFFE9A0, max(berry + 3, seeds)),
            (0x4CAF3C, ellipse(x, y + 19, 15, 6)),
        ],
    ][index]


def icons(x: float, y: float) -> Pixel:
    shapes = icon_shapes(int(x // ICON), x % ICON - ICON / 2, y - ICON / 2)
    return stack(*((rgb(code), 0.5 - distance) for code, distance in shapes))


@functools.cache
def weather(x: float, y: float) -> tuple[float, float]:
    """How far up a pixel of the panorama looks, and how thick the cloud is there."""
    turn, rise = 2 * math.pi * x / SKY, math.pi * (0.5 - 2 * y / SKY)
    reach = 2.6 * math.cos(rise) / (abs(math.sin(rise)) + 0.22)
    return math.sin(rise), noise(
        reach * math.cos(turn) + 20 * (rise > 0), reach * math.sin(turn), 5
    )


def sky(top: Rgb, horizon: Rgb, deep: Rgb, cloud: Rgb, has_stars: bool = False) -> Painter:
    def paint(x: float, y: float) -> Pixel:
        up, thickness = weather(x, y)
        clear = mix(horizon, top if up > 0 else deep, abs(up) ** 0.55)
        cover = clamp((thickness - (0.52 if up > 0 else 0.42)) * 4) * clamp(abs(up) * 7)
        is_star = has_stars and CHANCE.random() < 0.003 * up * (1 - up * up)
        return stack((clear, 1), (WHITE, 0.8 * is_star), (cloud, 0.85 * cover))

    return paint


RATE, BEAT = 22050, 0.3
# In semitones from D4: a chord for each bar of eight beats, and the tune over them.
CHORDS = [(0, 4, 7), (-3, 0, 4), (-7, -3, 0), (-5, -1, 2)] * 2
TUNE = """12 . 16 19 . 16 14 .  12 . 9 12 . . 16 .  17 . 16 12 . 9 12 .  14 . . 11 14 . 7 .
          19 . 21 19 . 16 14 16  12 . 9 12 . 16 . .  17 21 . 17 16 . 12 .  14 . 16 14 11 . . ."""


def music() -> bytes:
    """Notes that ring past the end come round to the start, so the loop has no seam."""
    samples = array("f", bytes(4 * round(RATE * BEAT * 8 * len(CHORDS))))

    def strike(
        beat: float, semitone: int, gain: float, seconds: float, attack: float, bright: float
    ) -> None:
        start, step = round(beat * BEAT * RATE), 2 * math.pi * 293.66 * 2 ** (semitone / 12) / RATE
        for i in range(int(seconds * RATE)):
            left = 1 - i / (seconds * RATE)
            tone = math.sin(step * i) + bright * left**12 * math.sin(4 * step * i)
            samples[(start + i) % len(samples)] += gain * min(i / RATE / attack, 1) * left**3 * tone

    for bar, chord in enumerate(CHORDS):
        for semitone in chord:
            strike(8 * bar, semitone, 0.07, 4, 0.7, 0)
        for beat, semitone in ((0, chord[0] - 12), (3, chord[0] - 12), (6, chord[2] - 24)):
            strike(8 * bar + beat, semitone, 0.16, 1, 0.005, 0.3)
    for beat, word in enumerate(TUNE.split()):
        for echo, gain in ((0, 0.13), (1.5, 0.035)) if word != "." else ():
            strike(beat + echo, int(word), gain, 0.8, 0.002, 0.5)
    return samples.tobytes()


def main() -> None:
    tiles: dict[str, Painter] = {"stone": stone, "cracked": cracked, "ice": ice}
    for name, paint in tiles.items():
        save(ASSETS / "textures" / f"{name}.png", TILE, TILE, paint)
    save(ASSETS / "textures" / "icons.png", 6 * ICON, ICON, icons)
    skies = {
        "day": sky(rgb(0x2F7FE0), rgb(0xCFE8FA), rgb(0x3D8FD0), WHITE),
        "dusk": sky(rgb(0x45409A), rgb(0xFFB680), rgb(0x6A3F8C), rgb(0xFFC4B8)),
        "night": sky(rgb(0x080B28), rgb(0x3A4686), rgb(0x0C1238), rgb(0x4A5696), True),
    }
    ffmpeg = ["ffmpeg", "-v", "error", "-y"]
    with tempfile.TemporaryDirectory() as scratch:
        for name, paint in skies.items():
            whole = Path(scratch) / "sky.png"
            save(whole, SKY, SKY // 2, paint)
            subprocess.run(
                [*ffmpeg, "-i", whole, "-q:v", "3", ASSETS / "textures" / f"{name}.jpg"], check=True
            )
    raw = [
        "-f",
        "f32le",
        "-ar",
        str(RATE),
        "-i",
        "-",
        "-c:a",
        "libvorbis",
        "-q:a",
        "2",
        "-bitexact",
    ]
    subprocess.run([*ffmpeg, *raw, ASSETS / "music.ogg"], input=music(), check=True)


if __name__ == "__main__":
    main()
