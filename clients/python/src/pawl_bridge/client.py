"""A connection to a game, and the two ways to get one."""

from __future__ import annotations

import json
import os
import select
import socket
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from .protocol import Gamepad, Hello, Scene, Screenshot, Stepped

LOOPBACK = "127.0.0.1"
EAGER_SECONDS = 200e-6


class BridgeError(Exception):
    """The host refused a request. The message is its reason."""


class Bridge:
    """One connection. The game stands still between requests."""

    def __init__(
        self, connection: socket.socket, process: subprocess.Popen[bytes] | None = None
    ) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = connection.getpeername()[1]
        self.process = process
        self._connection = connection
        self._replies = connection.makefile("rb")

    def request(self, op: str, **fields: object) -> dict[str, Any]:
        """Sends any op, and returns its reply."""
        self._connection.sendall(json.dumps({"op": op, **fields}).encode() + b"\n")
        _stay_awake(self._connection)
        line = self._replies.readline()
        if not line.endswith(b"\n"):
            raise ConnectionError("the game has ended")
        reply: dict[str, Any] = json.loads(line)
        if not reply["ok"]:
            raise BridgeError(reply["error"])
        return reply

    def hello(self) -> Hello:
        """The protocol's number, the step rate and the steps so far."""
        return cast(Hello, self.request("hello"))

    def step(
        self,
        n: int = 1,
        *,
        held: str | Iterable[str] = (),
        tap: str | Iterable[str] = (),
        mouse: tuple[float, float] | None = None,
        gamepads: Sequence[Gamepad] = (),
    ) -> Stepped:
        """Runs n steps. Keys not in `held` are up; `tap` and `mouse` reach the first step only."""
        inputs = {"held": _names(held), "tap": _names(tap), "mouse": mouse, "gamepads": gamepads}
        given = {name: value for name, value in inputs.items() if value}
        return cast(Stepped, self.request("step", n=n, **given))

    def scene(self) -> Scene:
        """What the last step showed."""
        return cast(Scene, self.request("scene")["scene"])

    def screenshot(self, path: str | os.PathLike[str]) -> Screenshot:
        """Saves the Scene as a PNG. A relative path starts from this process's folder."""
        return cast(Screenshot, self.request("screenshot", path=os.path.abspath(path)))

    def quit(self) -> None:
        """Ends the game."""
        self.request("quit")

    def disconnect(self) -> None:
        """Leaves the game paused, for the next client."""
        self._replies.close()
        self._connection.close()

    def close(self) -> None:
        """Disconnects, and ends the game if `launch` started it."""
        self.disconnect()
        if self.process is not None:
            self.process.terminate()
            self.process.wait()

    def __enter__(self) -> Bridge:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def connect(port: int, *, wait: float = 10, timeout: float | None = None) -> Bridge:
    """Joins a game on this machine, giving it `wait` seconds to start listening.

    `timeout` limits the seconds that each reply may take.
    """
    return Bridge(_dial(port, wait, timeout, None))


def launch(
    project: str | os.PathLike[str],
    *options: str,
    program: str | os.PathLike[str] = "pawl",
    headless: bool = True,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> Bridge:
    """Starts a game on a free port and joins it. `options` go to `pawl run`."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    command = [os.fspath(program), "run", "--bridge", str(port), *options]
    if headless:
        command.append("--headless")
    process = subprocess.Popen([*command, "--", os.fspath(project)], env=env)
    try:
        return Bridge(_dial(port, 30, timeout, process), process)
    except BaseException:
        process.kill()
        process.wait()
        raise


def _stay_awake(connection: socket.socket) -> None:
    """Watches for a moment before blocking: a reply comes sooner than a sleeping core wakes."""
    if sys.platform != "win32":
        watch = select.poll()
        watch.register(connection, select.POLLIN)
        deadline = time.perf_counter() + EAGER_SECONDS
        while not watch.poll(0) and time.perf_counter() < deadline:
            os.sched_yield()


def _names(keys: str | Iterable[str]) -> list[str]:
    return [keys] if isinstance(keys, str) else list(keys)


def _dial(
    port: int, wait: float, timeout: float | None, process: subprocess.Popen[bytes] | None
) -> socket.socket:
    deadline = time.monotonic() + wait
    while True:
        try:
            return socket.create_connection((LOOPBACK, port), timeout)
        except ConnectionRefusedError:
            if process is not None and process.poll() is not None:
                raise ConnectionError(f"pawl exited with status {process.returncode}") from None
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.002)
