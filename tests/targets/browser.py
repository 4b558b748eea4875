"""Headless Chromium, driven over its debugging pipe, and a plain server of static files."""

import base64
import functools
import http.server
import io
import json
import os
import re
import select
import shutil
import subprocess
import threading
import time

from support import PATIENCE, picture

FLAGS = """--headless --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --remote-debugging-pipe --use-angle=swiftshader
--enable-unsafe-swiftshader --disable-accelerated-2d-canvas --force-color-profile=srgb"""


class Files(http.server.SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Not even the type of wasm is known."""
        return "text/html" if str(path).endswith(".html") else "text/plain"

    def log_message(self, *_):
        pass


def serve(folder):
    handler = functools.partial(Files, directory=folder)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


class Browser:
    def __init__(self, profile):
        (theirs_in, self.out), (self.into, theirs_out) = os.pipe(), os.pipe()
        flags = FLAGS.split() + ["--no-sandbox"] * (os.geteuid() == 0)
        # Chromium reads file 3 and writes file 4.
        shell = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh"]
        self.process = subprocess.Popen(
            [*shell, shutil.which("chromium") or "chromium", *flags, f"--user-data-dir={profile}"],
            stdin=theirs_in,
            stdout=theirs_out,
            stderr=subprocess.DEVNULL,
        )
        os.close(theirs_in)
        os.close(theirs_out)
        self.unread, self.count, self.pages = b"", 0, {}

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.into], [], [], PATIENCE)[0], "Chromium does not answer"
            more = os.read(self.into, 1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def call(self, method, session=None, **params):
        self.count += 1
        request = {"id": self.count, "method": method, "params": params}
        request.update({"sessionId": session} if session else {})
        os.write(self.out, json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.count:
            if page := self.pages.get(message.get("sessionId")):
                page.hear(message.get("method"), message.get("params"))
        assert "error" not in message, (method, message)
        return message["result"]

    def close(self):
        os.close(self.out)  # at which it ends
        self.process.wait(PATIENCE)
        os.close(self.into)


class Page:
    def __init__(self, browser):
        self.browser = browser
        self.lines, self.faults, self.requests, self.read = [], [], [], 0
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        attached = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)
        self.session = attached["sessionId"]
        browser.pages[self.session] = self
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.resize(320, 200)

    def hear(self, method, params):
        if method == "Runtime.consoleAPICalled":
            text = " ".join(str(arg.get("value", arg.get("description"))) for arg in params["args"])
            (self.lines if params["type"] == "log" else self.faults).append(text)
        elif method == "Runtime.exceptionThrown":
            self.faults.append(str(params["exceptionDetails"]))
        elif method == "Log.entryAdded" and "INVALID" in params["entry"]["text"]:
            self.faults.append(params["entry"]["text"])  # a call that WebGL refused
        elif method == "Network.requestWillBeSent":
            name = params["request"]["url"].rpartition("/")[2]
            self.requests.append(re.sub(r"-\w{8}\.", ".", name))

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)

    def evaluate(self, script):
        done = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in done, done
        return done["result"].get("value")

    def prepare(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def state(self):
        return self.evaluate("document.body?.dataset.state")

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE / 2
        while not (result := condition()):
            assert time.monotonic() < deadline, (self.state(), self.faults, self.lines[-5:])
            time.sleep(0.02)
            self.evaluate("0")  # which lets its events in
        return result

    def visit(self, address, state="playing"):
        self.call("Page.navigate", url=address)
        self.wait(lambda: self.state() not in (None, "loading"))
        assert self.state() == state, self.faults

    def until(self, wanted):
        """The next line that the game prints that has this in it."""
        places = self.wait(
            lambda: [i for i in range(self.read, len(self.lines)) if wanted in self.lines[i]]
        )
        self.read = places[0] + 1
        return self.lines[places[0]]

    def frames(self, count=2):
        for _ in range(count):
            self.evaluate("new Promise(requestAnimationFrame)")

    def resize(self, width, height, density=1):
        size = {"width": width, "height": height, "deviceScaleFactor": density}
        self.call("Emulation.setDeviceMetricsOverride", mobile=False, **size)

    def key(self, code, kinds=("keyDown", "keyUp")):
        for kind in kinds:
            self.call("Input.dispatchKeyEvent", type=kind, code=code)

    def screenshot(self):
        return picture(io.BytesIO(base64.b64decode(self.call("Page.captureScreenshot")["data"])))
