"""Builds a wheel and an archive of banrye for the system that it runs on.

    python packaging/build.py [FOLDER]

They go to FOLDER, or else to dist/. It needs Rust, a C compiler and maturin
(`pip install maturin`). Whoever installs either file needs none of those.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
DOCUMENTS = ("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "LICENSE")
FOLDERS = ("docs", "examples")


def build_wheel(scratch: Path) -> Path:
    command = [sys.executable, "-m", "maturin", "build", "--release", "--out"]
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
    if len(sys.argv) > 2 or any(word.startswith("-") for word in sys.argv[1:]):
        sys.exit(__doc__)
    out = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "dist"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(Path(scratch))
        print(shutil.copy(wheel, out))
        print(build_archive(wheel, Path(scratch), out))


if __name__ == "__main__":
    main()
