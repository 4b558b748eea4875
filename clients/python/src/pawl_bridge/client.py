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

from .protocol import Gamepad, Hello, Layout, Logs, Pick, Pointer, Scene, Screenshot, Stepped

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
        n: int | None = None,
        *,
        held: str | Iterable[str] = (),
        tap: str | Iterable[str] = (),
        mouse: tuple[float, float] | None = None,
        pointer: Pointer | None = None,
        gamepads: Sequence[Gamepad] = (),
        touches: Sequence[tuple[float, float] | None] = (),
        text: str = "",
        until: str | None = None,
    ) -> Stepped:
        """Runs n steps. Keys not in `held` are up; `tap` and `mouse` reach the first step only.

        With `until`, such as "Scores[0] >= 1", it stops once that holds, and n is the most to run.
        """
        inputs = {"held": _names(held), "tap": _names(tap), "mouse": mouse, "gamepads": gamepads}
        fingers = [at and {"x": at[0], "y": at[1]} for at in touches]
        more = {"pointer": pointer, "touches": fingers, "text": text}
        given = {name: value for name, value in {**inputs, **more}.items() if value}
        return cast(Stepped, self.request("step", **_given(n=n, until=until), **given))

    def click(self, name: str, value: float | None = None) -> Stepped:
        """Runs one step that clicks the control with this tag or text; a Slider at `value`."""
        return cast(Stepped, self.request("step", click=name, **_given(value=value)))

    def scene(self) -> Scene:
        """What the last step showed."""
        return cast(Scene, self.request("scene")["scene"])

    def nodes(
        self,
        *,
        ids: Sequence[int] | None = None,
        meshes: Sequence[str] | None = None,
        fields: Sequence[str] | None = None,
    ) -> list[dict[str, Any]]:
        """A flat list of the nodes with these ids and meshes, each cut down to these fields."""
        nodes: list[dict[str, Any]] = self.request(
            "scene", only=["nodes"], **_given(ids=ids, meshes=meshes, fields=fields)
        )["scene"]["nodes"]
        return nodes

    def scene_changes(self) -> dict[str, Any]:
        """`scene` holds what differs since the last such call, and `removed` the nodes now gone."""
        return self.request("scene", diff=True)

    def ui(self) -> Layout:
        """Where the UI's boxes, lines of text, images and controls are, in logical pixels."""
        return cast(Layout, self.request("ui"))

    def state(self, path: str = "", *, depth: int | None = None) -> Any:
        """A value in the game's state, such as "Ball.Pos.X"; the whole Game if omitted."""
        return self.request("state", path=path, **_given(depth=depth))["value"]

    def set(self, path: str, value: object) -> None:
        """Changes a value in the state. The change is part of the run's replay."""
        self.request("set", path=path, value=value)

    def sound(self) -> dict[str, Any]:
        """The `voices` that are playing, and the `peak` and `rms` of the mix."""
        return self.request("sound")

    def hash(self) -> str:
        """The hash of the state, as `pawl run --hash` prints it."""
        return str(self.request("hash")["hash"])

    def snapshot(self, replacing: int | None = None) -> int:
        """Keeps the present, and returns an id for `restore`."""
        return int(self.request("snapshot", **_given(id=replacing))["id"])

    def restore(self, snapshot: int) -> int:
        """Returns to a snapshot, and gives its step."""
        return int(self.request("restore", id=snapshot)["steps"])

    def rewind(self, n: int = 1) -> int:
        """Goes back n steps, and gives the step reached."""
        return int(self.request("rewind", n=n)["steps"])

    def logs(self, since: int = 0) -> Logs:
        """What the game printed, and the host's notes. Pass the last `next` to get only the new."""
        return cast(Logs, self.request("logs", since=since))

    def editor(self, is_open: bool) -> None:
        """Opens or closes the editor's panels over the game, as F2 does in a window."""
        self.request("editor", open=is_open)

    def reload(self) -> list[str]:
        """Loads the source as it is now, and returns notes on what could not be carried over."""
        return list(self.request("reload")["notes"])

    def record(self, path: str | os.PathLike[str]) -> None:
        """Writes a replay of the run so far. A relative path starts from this process's folder."""
        self.request("record", path=os.path.abspath(path))

    def pick(self, x: float, y: float) -> Pick:
        """What is drawn at a point, in logical pixels from the top left."""
        return cast(Pick, self.request("pick", x=x, y=y))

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
    edit: bool = False,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> Bridge:
    """Starts a game on a free port and joins it. `options` go to `pawl run` or `pawl edit`."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    command = [os.fspath(program), "edit" if edit else "run", "--bridge", str(port), *options]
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


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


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
