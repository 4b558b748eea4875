"""Makes Pip, the tutorial's skinned and animated character, for each chapter that has him.

Run it from anywhere: python3 tools/pip_model.py
"""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

TUTORIAL = Path(__file__).resolve().parents[1] / "examples" / "tutorial"
Point = tuple[float, float, float]
Curve = Callable[[float], Sequence[float]]  # of the angle round the clip's cycle

# Each joint's parent, and its place at rest. Pip faces +Z.
JOINTS: dict[str, tuple[str, Point]] = {
    "hips": ("", (0, 0.3, 0)),
    "head": ("hips", (0, 0.62, 0)),
    "sprout": ("head", (0, 0.95, 0)),
    "left arm": ("hips", (0.27, 0.55, 0)),
    "right arm": ("hips", (-0.27, 0.55, 0)),
    "left leg": ("hips", (0.12, 0.28, 0)),
    "right leg": ("hips", (-0.12, 0.28, 0)),
}
NAMES = list(JOINTS)
ORANGE, CREAM, BROWN, GREEN = (235, 80, 12), (250, 215, 150), (70, 25, 8), (35, 140, 20)


class Blob(NamedTuple):
    """An ellipsoid. Its foot follows one joint, and its top another."""

    middle: Point
    radii: Point
    color: tuple[int, int, int]  # linear
    low: str
    high: str = ""
    rings: int = 8


def blobs() -> list[Blob]:
    parts = [
        Blob((0, 0.58, 0), (0.3, 0.39, 0.28), ORANGE, "hips", "head", 14),
        Blob((0, 0.45, 0.11), (0.2, 0.2, 0.18), CREAM, "hips", "", 10),
        Blob((0, 0.67, 0.27), (0.045, 0.032, 0.04), BROWN, "head", "", 6),
        Blob((0, 1.01, 0), (0.015, 0.07, 0.015), GREEN, "head", "sprout", 4),
    ]
    for side, x in (("left", 1), ("right", -1)):
        parts += [
            Blob((0.1 * x, 0.76, 0.21), (0.065, 0.075, 0.05), (255, 255, 255), "head"),
            Blob((0.098 * x, 0.76, 0.245), (0.032, 0.04, 0.025), (3, 3, 5), "head", "", 6),
            Blob((0.065 * x, 1.08, 0), (0.07, 0.018, 0.04), GREEN, "sprout", "", 6),
            Blob((0.32 * x, 0.44, 0), (0.055, 0.14, 0.065), ORANGE, f"{side} arm"),
            Blob((0.12 * x, 0.17, 0), (0.05, 0.14, 0.05), ORANGE, f"{side} leg", "hips", 6),
            Blob((0.12 * x, 0.05, 0.04), (0.085, 0.05, 0.125), BROWN, f"{side} leg"),
        ]
    return parts


def turn(axis: int, angle: Callable[[float], float]) -> Curve:
    return lambda t: [
        *(math.sin(angle(t) / 2) * (i == axis) for i in range(3)),
        math.cos(angle(t) / 2),
    ]


# Each clip's seconds, and its curves by joint. One of three numbers is a translation.
CLIPS: dict[str, tuple[float, list[tuple[str, Curve]]]] = {
    "Idle": (2, [
        ("head", lambda t: (0, 0.32 + 0.012 * math.sin(t), 0)),
        ("head", turn(1, lambda t: 0.15 * math.sin(t + 1))),
        ("sprout", turn(2, lambda t: 0.2 * math.sin(t))),
        ("left arm", turn(2, lambda t: 0.1 + 0.06 * math.sin(t))),
        ("right arm", turn(2, lambda t: -0.1 - 0.06 * math.sin(t))),
    ]),
    "Walk": (1, [
        ("hips", lambda t: (0, 0.3 + 0.05 * abs(math.sin(2 * t)), 0)),
        ("hips", turn(2, lambda t: 0.07 * math.sin(2 * t))),
        ("head", turn(0, lambda t: 0.12 + 0.04 * math.sin(4 * t))),
        ("sprout", turn(0, lambda t: -0.4 + 0.25 * math.sin(4 * t))),
        ("left leg", turn(0, lambda t: 0.8 * math.sin(2 * t))),
        ("right leg", turn(0, lambda t: -0.8 * math.sin(2 * t))),
        ("left arm", turn(0, lambda t: -0.9 * math.sin(2 * t))),
        ("right arm", turn(0, lambda t: 0.9 * math.sin(2 * t))),
    ]),
}  # fmt: skip


class Model:
    """A glTF file's accessors, and the bytes behind them."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(
        self, rows: Sequence[Sequence[float]], code: str, target: int = 0, **more: object
    ) -> int:
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)}
        self.views.append({**view, "target": target} if target else view)
        self.data += packed + bytes(-len(packed) % 4)
        columns = list(zip(*struct.iter_unpack(f"<{len(rows[0])}{code}", packed)))
        self.accessors.append({
            "bufferView": len(self.views) - 1,
            "componentType": {"B": 5121, "H": 5123, "f": 5126}[code],
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[len(columns)],
            "count": len(rows),
            "min": [min(column) for column in columns],
            "max": [max(column) for column in columns],
            **more,
        })  # fmt: skip
        return len(self.accessors) - 1


def primitive(model: Model) -> dict[str, Any]:
    vertices: list[tuple[Sequence[float], ...]] = []
    indices: list[tuple[int]] = []
    for blob in blobs():
        first, sides = len(vertices), 2 * blob.rings
        for ring in range(blob.rings + 1):
            tilt = math.pi * ring / blob.rings
            upper = round(255 * min(max(0.5 - 1.2 * math.cos(tilt), 0), 1)) if blob.high else 0
            joints = (
                NAMES.index(blob.low) * (upper < 255),
                NAMES.index(blob.high) if upper else 0,
                0,
                0,
            )
            for side in range(sides):
                angle = 2 * math.pi * side / sides
                unit = (
                    math.sin(tilt) * math.sin(angle),
                    -math.cos(tilt),
                    math.sin(tilt) * math.cos(angle),
                )
                slope = [u / r for u, r in zip(unit, blob.radii)]
                place = [m + u * r for m, u, r in zip(blob.middle, unit, blob.radii)]
                normal = [s / math.hypot(*slope) for s in slope]
                vertices.append(
                    (place, normal, (*blob.color, 255), joints, (255 - upper, upper, 0, 0))
                )
                a, b = first + ring * sides + side, first + ring * sides + (side + 1) % sides
                if ring < blob.rings:
                    indices += [(i,) for i in (a, b, b + sides, a, b + sides, a + sides)]
    kinds = {"POSITION": "f", "NORMAL": "f", "COLOR_0": "B", "JOINTS_0": "B", "WEIGHTS_0": "B"}
    attributes = {
        name: model.add(rows, code, 34962, normalized=name in ("COLOR_0", "WEIGHTS_0"))
        for (name, code), rows in zip(kinds.items(), zip(*vertices))
    }
    return {"attributes": attributes, "indices": model.add(indices, "H", 34963), "material": 0}


def animation(model: Model, name: str) -> dict[str, Any]:
    seconds, curves = CLIPS[name]
    shares = [key / 24 for key in range(25)]
    times = model.add([(seconds * share,) for share in shares], "f")
    samplers: list[dict[str, int]] = []
    channels = []
    for joint, curve in curves:
        path = "translation" if len(curve(0)) == 3 else "rotation"
        channels.append(
            {"sampler": len(samplers), "target": {"node": NAMES.index(joint), "path": path}}
        )
        samplers.append(
            {
                "input": times,
                "output": model.add([curve(2 * math.pi * share) for share in shares], "f"),
            }
        )
    return {"name": name, "samplers": samplers, "channels": channels}


def joint_node(name: str) -> dict[str, Any]:
    parent, place = JOINTS[name]
    origin = JOINTS[parent][1] if parent else (0, 0, 0)
    children = [i for i, child in enumerate(NAMES) if JOINTS[child][0] == name]
    node = {"name": name, "translation": [p - o for p, o in zip(place, origin)]}
    return {**node, "children": children} if children else node


def glb() -> bytes:
    model = Model()
    unbind = [
        (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1) for _, (x, y, z) in JOINTS.values()
    ]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(NAMES)]}],
        "nodes": [*map(joint_node, NAMES), {"name": "Pip", "mesh": 0, "skin": 0}],
        "meshes": [{"primitives": [primitive(model)]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}}],
        "skins": [
            {"joints": list(range(len(NAMES))), "inverseBindMatrices": model.add(unbind, "f")}
        ],
        "animations": [animation(model, name) for name in CLIPS],
        "accessors": model.accessors,
        "bufferViews": model.views,
        "buffers": [{"byteLength": len(model.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (
        struct.pack("<I4s", len(text), b"JSON")
        + text
        + struct.pack("<I4s", len(model.data), b"BIN")
        + model.data
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


if __name__ == "__main__":
    for chapter in sorted(TUTORIAL.glob("*/main.go"))[1:]:
        (chapter.parent / "assets").mkdir(exist_ok=True)
        (chapter.parent / "assets" / "pip.glb").write_bytes(glb())
