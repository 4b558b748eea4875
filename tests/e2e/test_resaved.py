"""A project plays the same however it was saved, wherever it lies, and in any locale."""

import codecs
import os
import shutil
import subprocess

import pytest

from support import ROOT, copy_game, pawl

FLAPPY = ROOT / "examples" / "flappy"
NOTE = "// Zoë's café\n"
SAVERS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf16le": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf16be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no last newline": lambda text: text.rstrip().encode(),
}


def outcome(folder, tmp_path, **variables):
    picture = tmp_path / "shot.png"
    options = "--steps", 30, "--hash", "--size", "96x54", "--screenshot", picture
    done = pawl("run", folder, "--headless", *options, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()[-1], picture.read_bytes()


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    return outcome(copy_game(FLAPPY, folder / "game"), folder)


@pytest.fixture
def project(tmp_path):
    return copy_game(FLAPPY, tmp_path / "Mes jeux (2)" / "café ゲーム")


@pytest.mark.parametrize("saver", SAVERS)
def test_every_text_file_in_another_encoding(saver, project, clean, tmp_path):
    texts = [path for path in project.rglob("*") if path.suffix in (".go", ".gos", ".ron")]
    assert len(texts) > 15
    for path in texts:
        path.write_bytes(SAVERS[saver](NOTE + path.read_text()))
    assert outcome(project, tmp_path) == clean


@pytest.mark.parametrize("name", ["main.go", "pawl.ron", "assets/scenes/main.scene.ron"])
def test_a_code_page_is_not_guessed_at(name, project):
    (project / name).write_bytes((NOTE + (project / name).read_text()).encode("cp1252"))
    done = pawl("check", project)
    assert done.returncode == 1
    assert f"{name}:1:6: " in done.stderr
    assert "save the file as UTF-8\n    // Zo?'s caf?" in done.stderr


@pytest.mark.parametrize("respell", [str.upper, str.title])
def test_every_name_in_another_case(respell, project, clean, tmp_path):
    for path in sorted(project.rglob("*"), reverse=True):
        path.rename(path.with_name(respell(path.name)))
    assert outcome(project, tmp_path)[1] == clean[1]  # the hash has the scripts' paths in it
    assert pawl("check", project).returncode == 0


def test_what_systems_and_editors_leave_behind(project, clean, tmp_path):
    for folder in (project, project / "assets" / "scripts", project / "assets" / "prefabs"):
        for name in (".DS_Store", "Thumbs.db", "._main.go", "._a.prefab.ron", ".#a.gos", "a.go~"):
            (folder / name).write_bytes(b"\0\5\26\7\xff")
    assert outcome(project, tmp_path) == clean
    assert pawl("check", project).returncode == 0


def test_a_locale_with_decimal_commas_and_a_dotless_i(project, clean, tmp_path):
    if not (shutil.which("localedef") and os.path.exists("/usr/share/i18n/locales/tr_TR")):
        pytest.skip("the package locales is not installed")
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", tmp_path / "tr_TR"], check=True)
    assert outcome(project, tmp_path, LOCPATH=str(tmp_path), LC_ALL="tr_TR") == clean
