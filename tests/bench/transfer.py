"""transfer.py PROGRAM_FOLDER DATA_FOLDER RELEASED_FOLDER: time and peak memory of an import."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = int(os.environ.get("ROUNDS", 5))
STORE = "bridge-crossing/games.sqlite3"


def measure(data_folder: Path, programs: Path, source: str, target: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory(dir=data_folder) as home:
        shutil.copytree(data_folder / target, home, dirs_exist_ok=True)
        os.sync()  # Or the import would wait for the copy to reach the disk.
        began = time.perf_counter()
        importer = subprocess.Popen(
            [programs / "bridge-crossing", "--import-records", data_folder / source / STORE],
            env=os.environ | {"XDG_DATA_HOME": home},
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(importer.pid, 0)
        if status != 0:
            sys.exit("the import failed")
        return time.perf_counter() - began, usage.ru_maxrss / 1024


def main(programs: Path, data_folder: Path, released: Path) -> None:
    comparisons = {
        "importing 100,000 games / 10,000": [
            (programs, "100000", "year"),
            (programs, "10000", "year"),
        ],
        "importing one game into 1,000,000 / 100,000": [
            (programs, "one", "1000000"),
            (programs, "one", "100000"),
        ],
        "importing first plays of one bridge, 10,000 / 1,000": [
            (programs, "one-bridge-10000", "year"),
            (programs, "one-bridge-1000", "year"),
        ],
        "importing 1,000 first plays of one bridge, now / released": [
            (programs, "one-bridge-1000", "year"),
            (released, "released/one-bridge-1000", "released/year"),
        ],
    }
    for name, pair in comparisons.items():
        runs = [[measure(data_folder, *case) for case in pair] for _ in range(ROUNDS)]
        for column, unit in enumerate(["s", "MB"]):
            many, few = (statistics.median(run[size][column] for run in runs) for size in (0, 1))
            print(f"{name}: {many:.2f} / {few:.2f} {unit} = {many / few:.2f}x")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
