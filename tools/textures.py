"""Draws the textures of examples/flappy, and those that Groot projects expect to be built in.

Run it from anywhere: python3 tools/textures.py
"""

from __future__ import annotations

import math
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
Rgb = tuple[float, float, float]
Pixel = tuple[float, float, float, float]  # sRGB and straight alpha, from 0 to 1
Painter = Callable[[float, float], Pixel]  # given the middle of a pixel


def rgb(code: int) -> Rgb:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


WHITE, GREEN, PINK, CYAN, GOLD = map(rgb, (0xFFFFFF, 0x00F076, 0xFF2E97, 0x22E6FF, 0xFFD23F))


def clamp(value: float) -> float:
    return min(max(value, 0), 1)


def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    t = clamp(share)
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t


def stack(*layers: tuple[Rgb, float]) -> Pixel:
    """Lays colours with opacities over one another, the lowest first."""
    color, alpha = layers[0][0], 0.0
    for top, opacity in layers:
        cover = clamp(opacity)
        alpha += cover * (1 - alpha)
        color = mix(color, top, cover / alpha) if alpha else color
    return (*color, alpha)


def box(x: float, y: float, half_width: float, half_height: float, radius: float = 0) -> float:
    """The signed distance to a rounded box around the origin."""
    dx, dy = abs(x) - half_width + radius, abs(y) - half_height + radius
    return math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius


def ellipse(x: float, y: float, half_width: float, half_height: float) -> float:
    return (math.hypot(x / half_width, y / half_height) - 1) * min(half_width, half_height)


def neon(distance: float, color: Rgb, fill: Rgb, reach: float) -> list[tuple[Rgb, float]]:
    """A dark shape outlined by a glowing tube."""
    edge = abs(distance)
    return [
        (color, 0.6 * clamp(1 - edge / reach) ** 2),
        (fill, 0.5 - distance),
        (color, 0.5 * clamp(1 - edge / reach) ** 2 * (distance < 0)),
        (color, 3 - edge),
        (mix(color, WHITE, 0.75), 1.3 - edge),
    ]


def save(path: Path, width: int, height: int, paint: Painter) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            rows.extend(round(255 * clamp(part)) for part in paint(x + 0.5, y + 0.5))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + body + chunk(b"IEND", b""))


def groot_bird(x: float, y: float) -> Pixel:
    body = box(x - 64, y - 64, 47.4, 47.4)
    eyes = box(abs(x - 64) - 16, y - 60, 4, 13)
    sprout = min(box(x - 64, y - 11, 1.5, 7), ellipse(abs(x - 64) - 8, y - 6, 7, 3.5))
    return stack(
        (GREEN, 0.2 * clamp(1 - body / 14)),
        (GREEN, 0.5 - min(body, sprout)),
        (rgb(0x050705), 0.5 - max(body + 7.7, -eyes)),
    )


def groot_pipe(x: float, y: float) -> Pixel:
    inset = -box(x - 32, y - 128, 32, 128)
    if inset > 12:
        return (*rgb(0x0A140D), 1)
    return (*GREEN, 1 if inset < 3 else 30 / 255 * (12 - inset) / 9)


def groot_ground(_: float, y: float) -> Pixel:
    return (*(rgb(0x00E676) if y < 2 else GREEN if y < 4 else rgb(0x0E141C)), 1)


def groot_grid(x: float, y: float) -> Pixel:
    return (*GREEN, 12 / 255 * (x % (256 / 24) < 1 or y % (144 / 13.5) < 1))


def bird(x: float, y: float) -> Pixel:
    beak = max(abs(y - 100) - (172 - x) * 0.36, 130 - x)
    tail = max(abs(y - 92 + (60 - x) * 0.35) - (64 - x) * 0.3 - 2, 24 - x, x - 64)
    return stack(
        *neon(tail, PINK, rgb(0x40093A), 16),
        *neon(beak, rgb(0xFF7A2E), rgb(0xC2410C), 12),
        *neon(
            ellipse(x - 96, y - 96, 48, 42),
            GOLD,
            mix(rgb(0x8A4A12), rgb(0x2A0F2E), (y - 55) / 80),
            30,
        ),
        (WHITE, 12.5 - math.hypot(x - 117, y - 83)),
        (rgb(0x14062B), 6.5 - math.hypot(x - 121, y - 83)),
    )


def wing(x: float, y: float) -> Pixel:
    return stack(*neon(ellipse(x - 40, y - 48, 25, 9 + (x - 15) * 0.12), PINK, rgb(0x5C0B45), 14))


def pylon(x: float, y: float) -> Pixel:
    """Its cap is at the top, and the whole has a margin of 32 pixels for the glow."""
    shaft, cap = box(x - 96, y - 600, 52, 540), box(x - 96, y - 56, 64, 24, 8)
    fill = mix(rgb(0x0F2A5C), rgb(0x090720), x / 150)
    rung = box(x - 96, y % 48 - 24, 26, 2, 2) if y > 110 else 9
    return stack(
        *neon(shaft, CYAN, fill, 30),
        (CYAN, clamp(0.5 - rung) * (0.12 + 0.6 * clamp(1 - y / 520))),
        *neon(cap, CYAN, rgb(0x0B3B63), 30),
    )


def sky(_: float, y: float) -> Pixel:
    upper = mix(rgb(0x07031A), rgb(0x2B0A52), y / 140)
    return (*mix(upper, rgb(0xB3206F), clamp((y - 110) / 120) ** 1.7), 1)


def sun(x: float, y: float) -> Pixel:
    disc = math.hypot(x - 256, y - 256) - 170
    slit = (y - 190) / 34 - abs(y % 26 - 13) if y > 200 else -9
    glow = 0.4 * clamp(1 - disc / 86) ** 2
    return stack((PINK, glow), (mix(GOLD, PINK, (y - 90) / 250), min(0.5 - disc, 0.5 - slit)))


def stars() -> Painter:
    dice = random.Random(3)
    cells = {
        (i, j): (dice.random(), dice.random(), dice.random()) for i in range(16) for j in range(8)
    }

    def paint(x: float, y: float) -> Pixel:
        across, down, light = cells[int(x // 64), int(y // 64)]
        distance = math.hypot(x % 64 - 4 - 56 * across, y % 64 - 4 - 56 * down)
        return (*WHITE, clamp(0.9 + light - distance) * light * (1 - y / 512))

    return paint


def skyline(seed: int, body: Rgb, rim: Rgb, lit: float) -> Painter:
    """Towers that repeat every 1024 pixels."""
    dice = random.Random(seed)
    columns: list[tuple[int, int, int]] = []  # the left, width and top of each one's tower
    while len(columns) < 1024:
        room = 1024 - len(columns)
        width = room if room < 80 else dice.choice((32, 40, 48, 56))
        columns += [(len(columns), width, dice.randrange(30, 190))] * width
    windows = {
        (i, j): dice.choice((GOLD, PINK, CYAN))
        for i in range(128)
        for j in range(26)
        if dice.random() < lit
    }

    def paint(x: float, y: float) -> Pixel:
        left, width, top = columns[int(x)]
        inside = y > top and x - left < width - 2
        window = windows.get((int(x // 8), int(y // 10)))
        is_lit = 3 < x % 8 < 6 and y % 10 < 4 and y > top + 8 and 2 < x - left < width - 6
        color = mix(body, window, 0.6) if window and is_lit else rim if y < top + 2 else body
        return (*mix(color, rgb(0x7A1667), (y - 130) / 330), inside)

    return paint


def floor(x: float, y: float) -> Pixel:
    """Its line is 32 pixels down, and it repeats every 64 across."""
    down = y - 32
    mesh = min(abs((x + down * 0.7) % 64 - 32) * 0.8, *(abs(down - row) for row in (22, 52, 90)))
    return stack(
        *neon(-down, PINK, rgb(0x12042B), 30),
        (PINK, clamp(1.6 - mesh) * 0.55 * (down > 3)),
    )


def spark(x: float, y: float) -> Pixel:
    return (*WHITE, 1.5 * clamp(1 - math.hypot(x - 16, y - 16) / 16) ** 2)


def main() -> None:
    groot = ROOT / "src" / "sim" / "groot" / "textures"
    save(groot / "bird.png", 128, 128, groot_bird)
    save(groot / "pipe.png", 64, 256, groot_pipe)
    save(groot / "ground.png", 256, 32, groot_ground)
    save(groot / "ceiling.png", 256, 32, lambda x, y: groot_ground(x, 32 - y))
    save(groot / "grid.png", 256, 144, groot_grid)

    flappy = ROOT / "examples" / "flappy" / "assets" / "textures"
    save(flappy / "bird.png", 192, 192, bird)
    save(flappy / "wing.png", 96, 96, wing)
    save(flappy / "pylon.png", 192, 800, pylon)
    save(flappy / "sky.png", 4, 256, sky)
    save(flappy / "sun.png", 512, 512, sun)
    save(flappy / "stars.png", 1024, 512, stars())
    save(flappy / "far.png", 1024, 256, skyline(1, rgb(0x35104F), rgb(0x6B2A8C), 0))
    save(flappy / "near.png", 1024, 256, skyline(2, rgb(0x150730), rgb(0x8C2F9E), 0.16))
    save(flappy / "floor.png", 1024, 128, floor)
    save(flappy / "spark.png", 32, 32, spark)


if __name__ == "__main__":
    main()
