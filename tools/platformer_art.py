"""Draws the pictures of examples/platformer.

Run it from the root of the checkout: python3 -m tools.platformer_art
"""

from __future__ import annotations

import functools
import math

from tools.textures import ROOT, Painter, Pixel, box, ellipse, rgb, save, stack

SIDE = 16
INK = 0x2B2140


def figure(*parts: tuple[float, int], outline: int | None = None) -> Pixel:
    """Lays shapes, each a signed distance and a colour, over one another with hard edges."""
    edge = [(rgb(outline), float(min(part[0] for part in parts) < 1))] if outline else []
    return stack(*edge, *((rgb(color), float(distance < 0)) for distance, color in parts))


def ground(has_grass: bool, x: float, y: float) -> Pixel:
    pebble = min(
        box(x - a, y - b, 1.1, 0.6) for a, b in ((3, 9.5), (11, 13.5), (9, 6.5), (14, 2.5))
    )
    turf = y - 4 - math.sin(x * math.pi / 2) if has_grass else SIDE
    layers = (-1, 0x9A6240), (pebble, 0x7C4A34), (turf - 1, 0x63392E), (turf, 0x55B84A)
    return figure(*layers, (y - 1 if has_grass else 1, 0xA4E85C))


def ledge(x: float, y: float) -> Pixel:
    nails = box(abs(x - 8) - 5.5, y - 2.5, 0.6, 0.6)
    return figure((y - 6, 0x7C4A34), (y - 5, 0xD9A05B), (y - 1, 0xF4CD8A), (nails, 0x7C4A34))


def spikes(x: float, y: float) -> Pixel:
    spike = abs(x % 8 - 4) - (y - 7) / 2.8
    return figure((spike, 0xEEF2FA), (max(spike, 4 - x % 8), 0xA9B2CC), outline=INK)


def flag(x: float, y: float) -> Pixel:
    cloth = max(4 - x, abs(y - 5) - (14 - x) / 2.6)
    return figure((box(x - 3.5, y - 9, 0.6, 8), 0xFFFFFF), (cloth, 0xF2445C), outline=INK)


def coin(width: float, x: float, y: float) -> Pixel:
    rim, glint = ellipse(x - 8, y - 8, width, 5), box(x - 7.5, y - 8, 0.6, 2.5)
    return figure((rim, 0xFFC933), (glint, 0xFFF6B8), outline=0xA86A12)


def beetle(stride: int, x: float, y: float) -> Pixel:
    legs = max(abs((x + 2 * stride) % 4 - 2) - 1, box(x - 7, y - 14.5, 5, 1))
    shell, head = max(ellipse(x - 7, y - 13, 5.5, 6), y - 14), ellipse(x - 12.5, y - 12, 2.4, 2.4)
    spots = min(ellipse(x - 5, y - 11, 1.2, 1.2), ellipse(x - 8, y - 9, 1.2, 1.2))
    eye = box(x - 13.5, y - 11.5, 0.6, 0.6)
    parts = (legs, INK), (shell, 0xA94BD6), (spots, 0xF0C2FF), (head, INK), (eye, 0xFFFFFF)
    return figure(*parts, outline=INK)


def hero(stride: int, bob: int, x: float, y: float) -> Pixel:
    feet = box(abs(x - 8) - 2 - stride, y - 14.5, 1.2, 0.6)
    y += bob
    body, ears = box(x - 8, y - 9.5, 4.6, 4.6, 3), ellipse(abs(x - 7.5) - 2.5, y - 4.5, 1.3, 2.6)
    face, eyes = ellipse(x - 9.5, y - 10, 3, 2.8), box(abs(x - 10) - 1.5, y - 9, 0.6, 1)
    parts = (feet, 0xFFF1DC), (min(body, ears), 0xFF8A3D), (face, 0xFFF1DC), (eyes, INK)
    return figure(*parts, outline=INK)


def hill(x: float, y: float) -> Pixel:
    return figure(
        (68 - 28 * math.cos((x - 96) * math.pi / 96) - y - 28 * math.sin(x / 61.1), 0xFFFFFF)
    )


CELLS: list[Painter] = [
    *(functools.partial(ground, has_grass) for has_grass in (True, False)),
    ledge,
    spikes,
    flag,
    *(functools.partial(coin, width) for width in (4.2, 2.6)),
    *(functools.partial(beetle, stride) for stride in (0, 1)),
    *(functools.partial(hero, stride, bob) for stride, bob in ((0, 0), (2, 1), (-1, 0))),
]

if __name__ == "__main__":
    assets = ROOT / "examples" / "platformer" / "assets"
    save(assets / "hill.png", 192, 96, hill)
    save(
        assets / "sheet.png",
        SIDE * len(CELLS),
        SIDE,
        lambda x, y: CELLS[int(x // SIDE)](x % SIDE, y),
    )
