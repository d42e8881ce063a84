"""tidy.py BUILD_FOLDER: runs clang-tidy on every source file of that build.

Nearly all of clang-tidy's time goes into Qt's headers, once for each file. So a target's files are
joined into one unit, where every check still sees them as the main file. A unit that has passed is
not checked again until something that it includes, a flag or the configuration changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIGURATION = ROOT / ".clang-tidy"


@dataclass
class Unit:
    path: Path
    compiler: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)

    def join(self) -> None:
        self.path.write_bytes(b"".join(source.read_bytes() for source in self.sources))

    def fingerprint(self) -> str:
        expand = [self.compiler, *self.flags, "-E", "-C", "-dD", str(self.path)]
        digest = hashlib.sha256(CONFIGURATION.read_bytes() + self.path.read_bytes())
        digest.update(" ".join(self.flags).encode())
        for command in (expand, ["clang-tidy", "--version"]):
            digest.update(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        return digest.hexdigest()

    def place_of(self, match: re.Match[str]) -> str:
        line = int(match[1])
        for source in self.sources:
            length = source.read_bytes().count(b"\n")
            if line <= length:
                return f"{source}:{line}"
            line -= length
        return match[0]

    def check(self) -> bool:
        self.join()
        passed, fingerprint = self.path.with_suffix(".passed"), self.fingerprint()
        if passed.exists() and passed.read_text() == fingerprint:
            return True
        tidy = ["clang-tidy", "--quiet", f"--config-file={CONFIGURATION}", str(self.path)]
        result = subprocess.run([*tidy, "--", *self.flags], capture_output=True, text=True)
        if result.returncode == 0:
            passed.write_text(fingerprint)
            return True
        print(re.sub(rf"{re.escape(str(self.path))}:(\d+)", self.place_of, result.stdout))
        print(result.stderr, file=sys.stderr)
        return False


def units_of(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.is_relative_to(build):
            continue
        command, target = re.split(r" -o .*?CMakeFiles/([^/]+)\.dir/", entry["command"])[:2]
        # clang cannot read the precompiled headers of another compiler.
        compiler, *flags = shlex.split(re.sub(r" -Winvalid-pch -include .*", "", command))
        unit = Unit(build / "tidy" / f"{target}.cpp", compiler, flags)
        units.setdefault(target, unit).sources.append(source)
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def main(build: Path) -> int:
    (build / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(Unit.check, units_of(build)))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
