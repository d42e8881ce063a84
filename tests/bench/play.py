"""play.py PROGRAM_FOLDER DATA_FOLDER RELEASED_FOLDER: bench-play, beside that of a release."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def run(programs: Path, data_folder: Path) -> str:
    """In a folder of its own, since a chat that is stored already is pasted more quickly."""
    with tempfile.TemporaryDirectory(dir=data_folder) as folder:
        for games in ("10000", "100000", "party-0", "party-100000"):
            Path(folder, games).symlink_to(data_folder / games)
        return subprocess.check_output([programs / "bench-play", folder], text=True)


def times_in(report: str) -> dict[str, float]:
    """Of the first subject of each ratio."""
    ratios = re.findall(r"^(.+?) / .* ([\d.]+) / +[\d.]+ ms", report, re.MULTILINE)
    return {subject: float(milliseconds) for subject, milliseconds in ratios}


def main(programs: Path, data_folder: Path, released: Path) -> None:
    before = times_in(run(released, data_folder / "released"))
    report = run(programs, data_folder)
    print(report, end="")
    for subject, now in times_in(report).items():
        if then := before.get(subject):
            print(f"{subject}, now / released: {now:.2f} / {then:.2f} ms = {now / then:.2f}x")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
