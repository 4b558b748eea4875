"""Times 30,000 moving sprites in Pawl and in LÖVE, each in a window of one virtual display."""

import os
import shutil
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent


def dot_png() -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", 8, 8, 8, 6, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + b"\xff\x80\x20\xc0" * 8) * 8)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def measure(name: str, program: str, image: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(HERE / name, folder, dirs_exist_ok=True)
        Path(folder, image).parent.mkdir(exist_ok=True)
        Path(folder, image).write_bytes(dot_png())
        command = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", program, folder]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    milliseconds, driver = output.splitlines()[-1].split("\t")
    print(f"{name}: {float(milliseconds):.1f} ms a frame on {driver}")
    return float(milliseconds)


ours = measure("pawl", f"{os.environ['PAWL_BUILD']}/bench_sprites", "assets/dot.png")
theirs = measure("love", "love", "dot.png")
print(f"Pawl draws {theirs / ours:.2f} times as many sprites in the same time (target: 3)")
