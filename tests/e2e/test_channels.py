"""publish and deploy, on local folders."""

import hashlib
import os
import random
import shutil
import signal
import subprocess
import time
import urllib.request

import pytest

from support import PAWL, ROOT, environment, eventually, free_port, pawl, write_files

LIVE = "the site's $(x)"


class Site:
    """A repository with one game, whose builds are stood in for by a few files."""

    def __init__(self, root):
        self.root = root
        self.current = root / LIVE / "current"
        self.variables = {"PATH": f"{root}/bin:{os.environ['PATH']}"}
        write_files(root, {"game/main.go": "package main", ".gitignore": "dev/\nbin/\n*site*"})
        self.git("init", "-q")
        self.git("config", "user.name", "test")
        self.git("config", "user.email", "test@example.com")
        self.git("add", ".")
        self.git("commit", "-qm", "Start")

    def git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.root, text=True)

    def pawl(self, *words):
        return pawl(*words, cwd=self.root, **self.variables)

    def publish(self, version):
        shutil.rmtree(self.root / "channels/dev", ignore_errors=True)
        files = {"index.html": version, f"only {version}/é.bin": version * 5000}
        write_files(self.root / "channels/dev/game", files)
        result = self.pawl("publish", "game")
        assert result.returncode == 0, result.stderr

    def deploy(self, *words):
        result = self.pawl("deploy", LIVE, *words)
        assert result.returncode == 0, result.stderr

    def served(self):
        """The version, once it is seen to be whole."""
        version = (self.current / "game/index.html").read_text()
        assert sorted(os.listdir(self.current / "game")) == [
            "PROVENANCE",
            "index.html",
            f"only {version}",
        ]
        assert (self.current / f"game/only {version}/é.bin").read_text() == version * 5000
        return version

    def stand_in(self, name, script):
        write_files(self.root, {f"bin/{name}": f"#!/bin/sh\n{script}\n"})
        (self.root / "bin" / name).chmod(0o755)


@pytest.fixture
def site(tmp_path):
    if not shutil.which("rsync"):
        pytest.skip("rsync is not installed")
    return Site(tmp_path)


def test_publishing_commits_one_app_with_its_provenance(site):
    commit = site.git("rev-parse", "HEAD").strip()
    write_files(site.root, {"notes.txt": "mine"})
    site.git("add", "notes.txt")
    site.publish("one")
    provenance = (site.root / "channels/staging/game/PROVENANCE").read_text()
    assert f"engine: {pawl('--version').stdout}commit: {commit}\n" in provenance
    assert f"{hashlib.sha256(b'package main').hexdigest()}  main.go\n" in provenance
    assert site.git("status", "--short") == "A  notes.txt\n"
    assert commit in site.git("log", "-1")

    time.sleep(0.02)
    write_files(site.root, {"game/main.go": "package main // newer"})
    assert "run pawl build again" in site.pawl("publish", "game").stderr
    site.publish("two")
    assert "+uncommitted" in (site.root / "channels/staging/game/PROVENANCE").read_text()


def test_uncommitted_staging_is_neither_deployed_nor_overwritten(site):
    site.publish("one")
    write_files(site.root, {"channels/staging/game/by hand": "mine"})
    for words in (["deploy", LIVE], ["publish", "game"]):
        assert "not committed" in site.pawl(*words).stderr
    assert (site.root / "channels/staging/game/by hand").exists()
    assert not site.current.exists()


def test_rollback_retraces_what_was_served_and_old_releases_go(site):
    for version in "abcdefg":
        site.publish(version)
        site.deploy()
        assert site.served() == version
    for version in "fedc":
        site.deploy("--rollback")
        assert site.served() == version
    assert "no earlier release" in site.pawl("deploy", LIVE, "--rollback").stderr
    site.deploy()
    site.deploy("--rollback")
    assert site.served() == "c"


@pytest.mark.parametrize(
    "harm", ["echo x >>game/index.html", "rm game/PROVENANCE", "touch .more", "ln -s game link"]
)
def test_a_copy_that_is_wrong_is_never_served(site, harm):
    site.publish("one")
    site.deploy()
    site.publish("two")
    site.stand_in(
        "rsync", f'{shutil.which("rsync")} "$@"; for last; do :; done; cd "$last"; {harm}'
    )
    result = site.pawl("deploy", LIVE)
    assert (result.returncode, "missing, extra or different" in result.stderr) == (1, True)
    assert site.served() == "one"


def test_a_deploy_killed_at_any_moment_leaves_a_whole_release(site):
    site.publish("0")
    started = time.monotonic()
    site.deploy()
    duration, chance, before = time.monotonic() - started, random.Random(1), "0"
    for version in map(str, range(1, 13)):
        site.publish(version)
        with subprocess.Popen(
            [PAWL, "deploy", LIVE], cwd=site.root, env=environment(), start_new_session=True
        ) as run:
            time.sleep(chance.uniform(0, 1.2) * duration)
            os.killpg(run.pid, signal.SIGKILL)
        assert site.served() in (before, version)
        before = site.served()
    site.deploy()
    site.deploy("--rollback")
    assert site.served() == before
    assert not list((site.root / LIVE).glob("releases/incoming*"))


def test_a_host_is_reached_through_ssh_with_its_path_kept_as_text(site):
    site.stand_in("ssh", '[ "$1" = -- ] && shift; [ "$1" = far ] || exit 9; shift; exec sh -c "$*"')
    site.publish("one")
    result = site.pawl("deploy", f"far:{site.root / LIVE}")
    assert result.returncode == 0, result.stderr
    assert site.served() == "one"


def test_caddy_serves_each_channel_and_follows_a_switch(site):
    if not shutil.which("caddy"):
        pytest.skip("caddy is not installed")
    live = site.root / "site"
    for version in ("one", "two"):
        site.publish(version)
        assert site.pawl("deploy", live).returncode == 0
    write_files(site.root, {"channels/dev/game/index.html": "three", "channels/dev/a.wasm": ""})
    write_files(site.root, {"channels/dev/large.wasm": "0" * 9000})
    dev, staging, deployed = free_port(), free_port(), free_port()
    variables = environment(
        PAWL_DEV_PORT=str(dev),
        PAWL_STAGING_PORT=str(staging),
        PAWL_SITE=f"http://:{deployed}",
        PAWL_BIND="127.0.0.1",
        PAWL_DEPLOYED=str(live),
        HOME=str(site.root / "bin"),
    )
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(port, path="game/"):
        try:
            with opener.open(f"http://127.0.0.1:{port}/{path}") as reply:
                return reply.read().decode(), reply.headers["Content-Type"]
        except OSError:
            return None, None

    command = ["caddy", "run", "--config", ROOT / "packaging/Caddyfile"]
    with subprocess.Popen(command, cwd=site.root, env=variables) as caddy:
        try:
            eventually(
                lambda: (
                    [get(port)[0] for port in (dev, staging, deployed)] == ["three", "two", "two"]
                )
            )
            assert get(dev, "a.wasm")[1] == "application/wasm"
            address, accept = f"http://127.0.0.1:{dev}/large.wasm", {"Accept-Encoding": "gzip"}
            with opener.open(urllib.request.Request(address, headers=accept)) as reply:
                assert reply.headers["Content-Encoding"] == "gzip"
            site.pawl("deploy", live, "--rollback")
            assert get(deployed)[0] == "one"
        finally:
            caddy.terminate()
