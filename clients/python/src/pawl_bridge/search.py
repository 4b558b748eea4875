"""Finding things in a Scene."""

from __future__ import annotations

from collections.abc import Iterator

from .protocol import Draw, Element, Node, Scene


def draws(scene: Scene) -> Iterator[Draw]:
    """Every Draw, depth first. Poses are local to the Draw's Group."""
    return _draws(scene["nodes"])


def find_draw(scene: Scene, draw_id: int) -> Draw:
    """The first Draw with this id. Raises KeyError if there is none."""
    for draw in draws(scene):
        if draw["id"] == draw_id:
            return draw
    raise KeyError(f"the Scene has no Draw with id {draw_id}")


def texts(scene: Scene) -> list[str]:
    """The UI's strings, depth first."""
    return list(_texts(scene["ui"]))


def _draws(nodes: list[Node]) -> Iterator[Draw]:
    for node in nodes:
        if "Draw" in node:
            yield node["Draw"]
        elif "Group" in node:
            yield from _draws(node["Group"]["children"])


def _texts(elements: list[Element]) -> Iterator[str]:
    for element in elements:
        if "Text" in element:
            yield element["Text"]["str"]
        elif "Box" in element:
            yield from _texts(element["Box"]["children"])
