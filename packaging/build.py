"""Builds a wheel and an archive of banrye for the system that it runs on.

It needs Rust, a C compiler and maturin (`pip install maturin`). Whoever installs
either file needs none of those.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTS = ("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "LICENSE")
FOLDERS = ("docs", "examples")


def build_wheel(profile: str, scratch: Path) -> Path:
    command = [sys.executable, "-m", "maturin", "build", "--profile", profile, "--out"]
    if subprocess.run([*command, str(scratch)], cwd=ROOT, check=False).returncode:
        sys.exit("The wheel was not built. It needs Rust, a C compiler and maturin.")
    [wheel] = scratch.glob("*.whl")
    return wheel


def build_archive(wheel: Path, scratch: Path, out: Path) -> str:
    """It holds the wheel's own executable, and is named for the same platform."""
    name, version, *_, platform = wheel.stem.split("-")
    folder = scratch / f"{name}-{version}-{platform}"
    folder.mkdir()
    with ZipFile(wheel) as files:
        [member] = (path for path in files.namelist() if ".data/scripts/" in path)
        executable = folder / Path(member).name
        executable.write_bytes(files.read(member))
    executable.chmod(0o755)
    for document in DOCUMENTS:
        shutil.copy(ROOT / document, folder)
    for inner in FOLDERS:
        shutil.copytree(ROOT / inner, folder / inner, ignore=is_left_by_a_run)
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(out / folder.name), kind, scratch, folder.name)


def is_left_by_a_run(_: str, names: list[str]) -> list[str]:
    return [name for name in names if name in (".banrye", "__pycache__")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "dist", help="by default dist/"
    )
    parser.add_argument("--profile", default="release", help="one of cargo's profiles")
    arguments = parser.parse_args()
    out = arguments.folder.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(arguments.profile, Path(scratch))
        print(shutil.copy(wheel, out))
        print(build_archive(wheel, Path(scratch), out))


if __name__ == "__main__":
    main()
