"""tidy.py BUILD_FOLDER: runs clang-tidy on every source file of that build.

Nearly all of clang-tidy's time goes into Qt's headers, once for each file. So a top folder's files
are joined into one unit, where every check still sees them as the main file. A unit that has passed
is not checked again until something that it includes, a flag or the configuration changes.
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
    flags: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)

    def join(self) -> None:
        texts = (
            source.read_bytes().replace(b"int main(", b"int main%d(" % place)
            for place, source in enumerate(self.sources)
        )
        # What moc writes is not ours to check.
        self.path.write_bytes(re.sub(rb'#include "moc_\w+\.cpp"', b"", b"".join(texts)))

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


def sources_of(file: Path, build: Path) -> list[Path]:
    """The project's own files that are compiled as `file`, which CMake may have joined."""
    joined = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else []
    return [path for path in map(Path, joined or [file]) if not path.is_relative_to(build)]


def unit_name(source: Path) -> str:
    # X11's macros would spoil the code after them, and the slow disk replaces the system's calls.
    alone = source.stem in ("keytopixel", "slowdisk")
    return source.stem if alone else source.relative_to(ROOT).parts[0]


def units_of(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        # The sanitizers' options are g++'s own.
        command = re.sub(r" -o .*| (-f(no-)?sanitize|--param)\S*", "", entry["command"])
        compiler, *flags = shlex.split(command.replace("-isystem ", "-isystem"))
        for source in sources_of(Path(entry["file"]), build):
            name = unit_name(source)
            unit = units.setdefault(name, Unit(build / "tidy" / f"{name}.cpp", compiler))
            unit.flags = list({flag.split("=")[0]: flag for flag in unit.flags + flags}.values())
            unit.sources = list(dict.fromkeys([*unit.sources, source]))
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def main(build: Path) -> int:
    (build / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(Unit.check, units_of(build)))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
