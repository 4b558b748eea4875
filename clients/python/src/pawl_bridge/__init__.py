"""Drive a Pawl game through its Bridge."""

from .client import Bridge, BridgeError, connect, launch
from .protocol import Draw, Gamepad, Hello, Layout, Logs, Scene, Screenshot, Stepped
from .search import draws, find_draw, texts

__all__ = [
    "Bridge",
    "BridgeError",
    "Draw",
    "Gamepad",
    "Hello",
    "Layout",
    "Logs",
    "Scene",
    "Screenshot",
    "Stepped",
    "connect",
    "draws",
    "find_draw",
    "launch",
    "texts",
]
