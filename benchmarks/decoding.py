"""The memory that reading a 48 MP photo takes: `python -m benchmarks.decoding`.

Each file is read in a fresh process, whose whole size counts, Python and libraries included. Linux
only.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pillow_heif
from PIL import Image

from benchmarks.uploads import photo

SIZE = (6000, 8000)
TARGET = 400
_QUICK_HEVC = {"preset": "ultrafast"}
FILES: dict[str, dict[str, Any]] = {
    "plain.jpg": {},
    "progressive.jpg": {"progressive": True},
    "plain.png": {"compress_level": 1},
    "tiled.heic": {"tile_size": 512, "enc_params": _QUICK_HEVC},
    "untiled.heic": {"tile_size": 0, "enc_params": _QUICK_HEVC},
    "lossy.webp": {"method": 0},
    "lossless.webp": {"lossless": True, "method": 0, "quality": 0},
}
_READ = """
import pathlib, re, sys
from rendering.sketch import read_sketch
read_sketch(pathlib.Path(sys.argv[1]).read_bytes())
print(*re.findall(r"Vm(?:HWM|RSS):\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text()))
"""


def write_files(folder: Path, names: Iterable[str] = FILES) -> None:
    """Those that are not there yet. They are enlarged in blocks, to stay within the byte limit."""
    pillow_heif.register_heif_opener()
    large = photo().resize(SIZE, Image.Resampling.NEAREST)
    for name in names:
        if not (folder / name).exists():
            large.save(folder / name, **FILES[name])


def megabytes(file: Path) -> tuple[int, int]:
    """The process's size at its peak, and once the file has been read."""
    output = subprocess.check_output([sys.executable, "-B", "-c", _READ, file])
    peak, after = (round(int(kibibytes) * 1024 / 1e6) for kibibytes in output.split())
    return peak, after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the files for the next run")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        write_files(folder)
        print(f"MB at the peak (target {TARGET}), and afterwards")
        for name in FILES:
            peak, after = megabytes(folder / name)
            print(f"{name:18}{peak:5}{after:5}", flush=True)


if __name__ == "__main__":
    main()
