"""Pawl as its users get it: from the package, and built from a git URL."""

import shutil

import pytest
from shipping import FIRST_BUILD, build, run

from support import BUILD, ROOT, picture


def succeed(*command, **settings):
    done = run(*command, timeout=FIRST_BUILD, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def make_and_ship(pawl, folder, template):
    """Returns the project."""
    succeed(pawl, "new", template, "--template", template, cwd=folder)
    options = ["--headless", "--steps", 30, "--hash", "--size", "96x54", "--screenshot", "last.png"]
    wanted = succeed(pawl, "run", template, *options, cwd=folder)
    seen = picture(folder / "last.png")
    succeed(pawl, "build", template, cwd=folder)
    assert succeed(folder / "channels/dev" / template / template, *options, cwd=folder) == wanted
    assert picture(folder / "last.png").tobytes() == seen.tobytes()
    return folder / template


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    build(ROOT / "examples" / "pong", "web", folder / "page")  # so that it has this runtime
    succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
    (package,) = folder.glob("pawl_*.deb")
    succeed("dpkg-deb", "-x", package, folder / "root")
    return folder / "root" / "usr"


@pytest.mark.parametrize("template", ["3d", "2d", "movie", "c"])
def test_the_package_makes_runs_and_ships_each_template(unpacked, tmp_path, template):
    project = make_and_ship(unpacked / "bin" / "pawl", tmp_path, template)
    assert build(project, "web", tmp_path / "page", program=unpacked / "bin" / "pawl").exists()


def test_no_runtime_in_the_package_refers_to_the_checkout(unpacked):
    recipes = list(unpacked.glob("lib/pawl/*/link.txt"))
    assert len(recipes) >= 2
    for recipe in recipes:
        assert str(ROOT) not in recipe.read_text()
    assert not list(unpacked.rglob("engine.txt"))


def test_a_clone_builds_installs_and_makes_a_runtime_from_its_installed_source(tmp_path):
    clone, prefix = tmp_path / "clone", tmp_path / "prefix"
    succeed("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone)
    cache = ["-DCMAKE_C_COMPILER_LAUNCHER=ccache"] * bool(shutil.which("ccache"))
    succeed("cmake", "-B", "build", "-G", "Ninja", "-DPAWL_TESTS=OFF", *cache, cwd=clone)
    succeed("cmake", "--build", "build", cwd=clone)
    make_and_ship(clone / "build" / "pawl", tmp_path, "2d")
    succeed("cmake", "--install", "build", "--prefix", prefix, cwd=clone)
    shutil.rmtree(clone)
    project = make_and_ship(prefix / "bin" / "pawl", tmp_path, "3d")
    assert not (prefix / "lib" / "pawl" / "web").exists()
    own = {"program": prefix / "bin" / "pawl", "XDG_CACHE_HOME": tmp_path / "cache"}
    assert build(project, "web", tmp_path / "page", **own).exists()
    assert list(tmp_path.glob("cache/pawl/runtimes/*/web/runtime/game"))
