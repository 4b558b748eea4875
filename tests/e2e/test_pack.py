"""Packs: what they keep, what they hide and what they refuse."""

import json
import struct
import zlib

import pytest

from support import FIXTURES, GAMES, PONG, ROOT, copy_game, pawl, write_files

KEY = "PAWL_ENCRYPTION_KEY"
# Groot's cipher for its own key, as its description gives it.
KEYSTREAM = {
    0: "ba85b540b9fbad2085862ccdeb23f4b8",
    64: "942580e82ee03398d81c8af55ad54e9b",
    128: "9a3c4b4b65adfd0fd8a26c558fdc37e8",
    192: "da80a06c08d25cf92a7af46537585085",
}


def pack(source, out, **variables):
    result = pawl("pack", source, out, **variables)
    assert result.returncode == 0, result.stderr
    return out


def final_hash(project, **variables):
    result = pawl("run", project, "--headless", "--steps", 600, "--hash", **variables)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()[-1]


@pytest.mark.parametrize("source", [PONG, ROOT / "examples" / "flappy", GAMES / "groot_moth"])
def test_a_packed_game_plays_the_same_and_shows_nothing(source, tmp_path):
    out = pack(source, tmp_path / "game.pack", **{KEY: "sésame"})
    assert final_hash(out, **{KEY: "sésame"}) == final_hash(source)
    assert out.read_bytes() == pack(source, tmp_path / "again", **{KEY: "sésame"}).read_bytes()
    assert not any(word in out.read_bytes() for word in (b"func", b"assets", b".ron"))
    files = json.loads(pawl("inspect", out, "--json", **{KEY: "sésame"}).stdout)["files"]
    assert files
    assert not any(name.endswith(("_test.go", ".replay")) for name in files)
    assert "another key" in pawl("run", out, "--headless").stderr


def test_a_pack_of_the_first_format_opens():
    assert final_hash(FIXTURES / "tangle-1.pack") == final_hash(GAMES / "tangle")


def test_a_panic_in_a_pack_names_the_line_of_the_source(tmp_path):
    source = '/* one\n two */\npackage main // three\n\nfunc main() {\n\tpanic("a  // b")\n}\n'
    out = pack(write_files(tmp_path / "game", {"main.go": source}), tmp_path / "game.pack")
    result = pawl("script", out)
    assert "game.pack/main.go:6:" in result.stderr
    assert "a  // b" in result.stderr
    assert "three" not in result.stderr


def test_minified_programs_print_the_same(tmp_path):
    programs = sorted((ROOT / "tests" / "script" / "programs").glob("*.go"))[::6]
    assert len(programs) > 10
    for program in programs:
        folder = write_files(tmp_path / program.stem, {"main.go": program.read_text()})
        result = pawl("script", pack(folder, tmp_path / "one.pack"))
        assert result.stdout == pawl("script", folder).stdout, program.name


def test_letter_case_that_would_break_elsewhere_is_reported(tmp_path):
    files = {"main.gos": '\nvar a, b = "Ship.PNG", "ship.png"', "assets/ship.png": "x"}
    result = pawl("pack", write_files(tmp_path / "game", files), tmp_path / "game.pack")
    assert result.returncode == 0
    assert result.stderr.count("is spelled assets/ship.png") == 1
    assert "main.gos:2:12" in result.stderr
    write_files(tmp_path / "game", {"assets/É/a.png": "", "assets/é/b.png": ""})
    result = pawl("pack", tmp_path / "game", tmp_path / "game.pack")
    assert (result.returncode, "only in letter case" in result.stderr) == (1, True)


def test_a_pack_replaces_no_other_kind_of_file_and_never_holds_itself(tmp_path):
    game = copy_game(GAMES / "first", tmp_path)
    before = (game / "main.go").read_bytes()
    write_files(game, {"notes.txt": "mine"})
    assert pawl("pack", game, game / "main.go").returncode == 1
    assert (game / "main.go").read_bytes() == before
    assert pack(game, game / "out").read_bytes() == pack(game, game / "out").read_bytes()


def groot_stream(size):
    """ChaCha20 with a counter that grows by 1, 2, 3 and so on."""
    seed = b"expand 32-byte kGr00t_3ng1n3_S3cur1ty_K3y_2025!_GROOT_VFS_KEY_SA"
    state, stream = list(struct.unpack("<16I", seed)), b""
    columns = [(i, i + 4, i + 8, i + 12) for i in range(4)]
    diagonals = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]
    while len(stream) < size:
        state[12] = (state[12] + len(stream) // 64) % 2**32
        x = state.copy()
        for a, b, c, d in (columns + diagonals) * 10:
            for to, by, mixed, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                x[to] = (x[to] + x[by]) % 2**32
                x[mixed] ^= x[to]
                x[mixed] = (x[mixed] << turn | x[mixed] >> 32 - turn) % 2**32
        stream += struct.pack("<16I", *((i + j) % 2**32 for i, j in zip(x, state, strict=True)))
    return stream[:size]


def gpak(path, files):
    data = b"GPAK" + struct.pack("<HI", 1, len(files))
    for name, plain in files:
        hidden = bytes(a ^ b for a, b in zip(plain, groot_stream(len(plain)), strict=True))
        data += struct.pack("<H", len(name)) + name.encode()
        data += struct.pack("<II", len(plain) + 4, zlib.crc32(plain)) + hidden
    path.write_bytes(data)
    return path


def test_a_groot_archive_runs_and_converts(tmp_path):
    assert all(groot_stream(256)[at : at + 16].hex() == want for at, want in KEYSTREAM.items())
    assets = GAMES / "groot_moth" / "assets"
    paths = [path for path in assets.rglob("*") if path.is_file()]
    files = [(path.relative_to(assets).as_posix(), path.read_bytes()) for path in paths]
    archive = gpak(tmp_path / "assets.gpak", [("config.ron", b"an older copy"), *files])
    assert final_hash(archive) == final_hash(assets.parent)
    assert final_hash(pack(archive, tmp_path / "new.pack")) == final_hash(assets.parent)
    assert "another key" in pawl("inspect", archive, **{KEY: "wrong"}).stderr


@pytest.mark.parametrize("name", ["../a", "/a", "a/../../b", "C:/a", "a\\..\\b", "", "a//b"])
def test_no_entry_leaves_its_folder(tmp_path, name):
    result = pawl("inspect", gpak(tmp_path / "bad.gpak", [(name, b"x")]))
    assert (result.returncode, "inside its folder" in result.stderr) == (1, True)
