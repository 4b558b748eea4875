"""`pawl mcp`, with the official SDK as its client, and with bad messages."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support import GAMES, PATIENCE, PAWL, environment, pawl, write_variant


def test_an_agent_plays_mends_and_leaves_a_test(tmp_path):
    command = shutil.which("mcp")
    if not command:
        pytest.skip("the mcp SDK is not installed")
    jump = 'fmt.Println("jump")\nif g.Jumps++; g.Jumps > 5 { panic("too many") }'
    write_variant(tmp_path, "g.Jumps++", jump)
    session = [Path(command).with_name("python"), Path(__file__).with_name("mcp_session.py")]
    subprocess.run([*session, PAWL, tmp_path], env=environment(), check=True, timeout=PATIENCE)
    assert "PASS: replays/two-jumps.replay" in pawl("test", tmp_path).stdout


def test_bad_messages_get_errors_and_the_server_goes_on():
    lines = [
        "{",
        "[1]",
        '"' + "x" * (1 << 21) + '"',
        '{"jsonrpc":"2.0","method":"notifications/initialized"}',
        '{"jsonrpc":"2.0","id":"a\\"","method":"nothing"}',
        '{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"fly"}}',
        '{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"play"}}',
        '{"jsonrpc":"2.0","id":4,"method":"ping"}\r',
    ]
    output = subprocess.check_output(
        [PAWL, "mcp", GAMES / "first"], input="\n".join(lines), env=environment(), text=True
    )
    replies = [json.loads(line) for line in output.splitlines()]
    codes = [reply["error"]["code"] for reply in replies[:5]]
    assert codes == [-32700, -32600, -32700, -32601, -32602]
    assert [reply["id"] for reply in replies[3:]] == ['a"', 2, 3, 4]
    assert (replies[5]["result"]["isError"], replies[6]["result"]) == (True, {})


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("play", {"inputs": [{}, {"keys": ["W"]}]}, 'no argument "keys"; there are n, held'),
        ("play", {"inputs": [{}], "read": "Pos"}, '"read" must be a list'),
        ("rewind", {"steps": 0}, 'no argument "steps"; there are n'),
        ("start", {"replay": "lost"}, "lost: no such file"),
    ],
)
def test_a_wrong_argument_is_named_and_no_time_passes(tool, arguments, complaint):
    calls = [{"name": tool, "arguments": arguments}, {"name": "state"}]
    lines = "\n".join(json.dumps({"id": 1, "method": "tools/call", "params": c}) for c in calls)
    output = subprocess.check_output(
        [PAWL, "mcp", GAMES / "first"], input=lines, env=environment(), text=True
    )
    results = [json.loads(line)["result"] for line in output.splitlines()]
    refusal, state = (json.loads(result["content"][0]["text"]) for result in results)
    assert complaint in refusal["error"]
    assert state["steps"] == 0
