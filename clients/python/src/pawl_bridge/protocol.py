"""The shapes of the Bridge's JSON. A newer host may add keys to any of them."""

from __future__ import annotations

from typing import Any, Literal, TypedDict


class Vector(TypedDict):
    x: float
    y: float
    z: float


class Rotation(Vector):
    w: float


class OpaqueColor(TypedDict):
    r: float
    g: float
    b: float


class Color(OpaqueColor, total=False):
    a: float


class Camera(TypedDict):
    eye: Vector
    target: Vector
    up: Vector
    fov_y: float


class Material(TypedDict):
    roughness: float | None
    metallic: float | None
    emissive: Color


class Draw(TypedDict):
    id: int
    mesh: int
    mesh_name: str
    pos: Vector
    scale: Vector
    rot: Rotation
    tint: Color
    material: Material | None


class Pose(TypedDict):
    pos: Vector
    rot: Rotation


class Group(TypedDict):
    id: int
    pose: Pose
    children: list[Node]


class Node(TypedDict, total=False):
    """Has exactly one key."""

    Draw: Draw
    Group: Group
    Light: dict[str, Any]


class Text(TypedDict):
    str: str
    size: float
    color: Color
    wrap: Literal["Words", "None"]


class Box(TypedDict):
    config: dict[str, Any]
    children: list[Element]


class Element(TypedDict, total=False):
    """Has exactly one key."""

    Box: Box
    Text: Text


class Scene(TypedDict):
    camera: Camera
    nodes: list[Node]
    cursor: Literal["Free", "Locked", "Hidden"]
    ui: list[Element]


class Pointer(TypedDict, total=False):
    x: float
    y: float
    held: list[str]
    tap: list[str]
    wheel: tuple[float, float]


class Gamepad(TypedDict, total=False):
    slot: int
    held: list[str]
    tap: list[str]
    left_stick: tuple[float, float]
    right_stick: tuple[float, float]
    left_trigger: float
    right_trigger: float


class Hello(TypedDict):
    protocol: int
    step_hz: int
    steps: int
    headless: bool


class Conditional(TypedDict, total=False):
    met: bool


class Stepped(Conditional):
    steps: int
    commands: list[Any]
    alloc: dict[str, float]


class Pick(TypedDict):
    hit: bool
    id: int
    point: Vector
    normal: Vector


class Screenshot(TypedDict):
    path: str
    physical: list[int]
    logical: list[int]


class Rectangle(TypedDict):
    x: float
    y: float
    width: float
    height: float


class Line(Rectangle):
    text: str
    size: float


class Picture(Rectangle):
    image: str


class Scrolling(TypedDict, total=False):
    scrolled: float


class Control(Rectangle, Scrolling):
    tag: str
    kind: Literal["Box", "Button", "Toggle", "Slider", "Field", "List"]
    enabled: bool
    focused: bool


class Layout(TypedDict):
    width: float
    height: float
    boxes: list[Rectangle]
    texts: list[Line]
    images: list[Picture]
    controls: list[Control]


class LogLine(TypedDict):
    step: int
    kind: Literal["print", "note", "error"]
    text: str


class Logs(TypedDict):
    lines: list[LogLine]
    next: int
