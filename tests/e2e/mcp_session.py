"""Plays the first game through `pawl mcp` with the official SDK."""

import asyncio
import base64
import json
import os
import struct
import sys
from pathlib import Path

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

PROGRAM, FOLDER = sys.argv[1:]
SOURCE = Path(FOLDER) / "main.go"


async def play(session):
    async def call(tool, fails=False, **arguments):
        result = await session.call_tool(tool, arguments)
        assert result.isError == fails, result
        return json.loads(result.content[-1].text)

    assert (await session.initialize()).serverInfo.name == "pawl"
    tools = {tool.name for tool in (await session.list_tools()).tools}
    assert tools == {
        "check",
        "start",
        "play",
        "look",
        "sound",
        "state",
        "set",
        "rewind",
        "save_replay",
    }
    assert await call("check") == {"ok": True}
    assert (await call("start", seed=3))["state"]["Jumps"] == 0

    inputs = [{"tap": ["Space"]}, {"held": ["W"], "until": "Pos.Z < -0.99"}]
    played = await call("play", inputs=inputs, read=["Jumps"])
    assert played == {"steps": 49, "values": {"Jumps": 1}, "log": ["jump"]}
    picture, words = (await session.call_tool("look", {})).content
    assert struct.unpack(">II", base64.b64decode(picture.data)[16:24]) == (320, 180)
    assert "Jumps: 1" in words.text
    assert "did you mean Jumps" in (await call("state", fails=True, path="jumps"))["error"]

    await call("set", path="Jumps", value=5)
    failed = await call("play", fails=True, inputs=[{"n": 9}, {"tap": ["Space"]}])
    assert (failed["steps"], "too many" in failed["error"]) == (58, True)
    assert (await call("state", path="Jumps"))["value"] == 5
    SOURCE.write_text(SOURCE.read_text().replace("> 5", "> 5 +"))
    assert "main.go:" in (await call("check", fails=True))["errors"]
    SOURCE.write_text(SOURCE.read_text().replace("> 5 +", "> 50"))
    assert (await call("play", inputs=[{"tap": ["Space"]}], read=["Jumps"]))["values"]["Jumps"] == 6

    assert (await call("rewind", n=19))["steps"] == 40
    await call("play", inputs=[{"n": 5, "tap": ["Space"]}])
    await call("save_replay", fails=True, name="../outside")
    saved = await call("save_replay", name="two-jumps")
    assert (await call("start", replay=saved["path"]))["state"]["Jumps"] == 2


async def main():
    arguments = ["mcp", FOLDER, "--size", "320x180"]
    server = StdioServerParameters(command=PROGRAM, args=arguments, env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await play(session)


asyncio.run(main())
