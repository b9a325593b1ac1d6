"""Records what a released banrye takes, prints and writes. See README.md.

Usage: python3 record.py BINARY FOLDER
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path

BINARY = Path(sys.argv[1]).resolve()
RELEASE = Path(sys.argv[2]).resolve()
FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
REPOSITORY = FIXTURES.parent.parent

# Each command with as many operands as it takes. Its flags are read from its help.
COMMANDS = {
    "verify": "disk a.py b.py",
    "stress": "a.py",
    "compare": "a.py b.py",
    "spec": "a.in b.in",
    "shrink": "disk a.py a.in",
    "crosscheck": "disk",
    "counterexample": "disk no-wrap",
    "gen": "disk",
    "solve": "disk a.in",
    "corpus": "",
    "corpus check": "disk",
    "corpus add": "disk a.in b.in",
    "corpus minimize": "disk",
    "new": "my-problem",
    "listen": "contest",
    "list": "disk",
    "completions": "bash",
}
OTHER_LINES = [
    "-V",
    "--version",
    "-h",
    *(f"completions {shell}" for shell in ["elvish", "fish", "powershell", "zsh"]),
]
# A flag that takes a value is given 8, unless it is here.
VALUES = {
    "--csv": ["", "a.csv"],
    "--engine": ["auto", "process"],
    "--flags": ["'-DLOCAL -O0'"],
    "--generator": ["gen.py", "'gen.py 10 {seed}'"],
    "--lang": ["python"],
    "--locale": ["en", "ko"],
    "--report": ["a.html"],
    "--spec": ["'n:1..9; a[n]:1..9'", "input.spec"],
    "--time": ["0.5"],
    "--time-limit": ["0.5"],
    "--tolerance": ["1e-6"],
}
# The names for --lang, then the extensions, as docs/limits.md lists them.
LANGUAGES = [
    "c c99 .c",
    "cpp cpp14 cpp17 cpp23 .cpp .cc .cxx",
    "python .py",
    "pypy",
    "java .java",
    "kotlin .kt",
    "csharp .cs",
    "rust .rs",
    "javascript .js",
    "go .go",
]

SEARCH = "--seed 1 --no-sanitize --json"
LOOSE = "--reference programs/double.py --generator programs/generator.py"
SPECIFIED = "--reference programs/double.py --spec n:1..500"
ROUNDED = "{fixtures}/listed/disk_integer-average.cpp"
# The earlier folders are still checked, so these are the runs that show something new.
RUNS = [
    f"verify gears {{fixtures}}/correct/gears.c --tests 40 {SEARCH}",
    f"verify disk {ROUNDED} --tests 0 {SEARCH}",
    f"verify gears programs/broken.c {SEARCH}",
    f"stress programs/sum.py {SPECIFIED} --tests 20 {SEARCH}",
    f"stress programs/sum.py {SPECIFIED} --fuzz --tests 40 {SEARCH}",
    f"stress programs/capped.py {SPECIFIED} --tests 50 {SEARCH}",
    f"stress programs/crash.py --spec n:1..500 --tests 5 {SEARCH}",
    f"stress programs/capped.py programs/sum.py {SPECIFIED} --tests 50 --summary",
    f"stress programs/sum.py --interactor programs/interactor.py --spec n:1..9 --tests 5 {SEARCH}",
    f"stress programs/capped.py --interactor programs/interactor.py --spec n:101..109 --tests 5 {SEARCH}",
    f"shrink programs/capped.py programs/large.in {SPECIFIED} {SEARCH}",
    "compare programs/double.py programs/sum.py --spec n:1..500 --tests 20 --seed 1 --json",
    "compare programs/double.py programs/capped.py --spec n:1..500 --tests 50 --seed 1 --json",
    "spec my-problem/sample_1.in",
    "gen --spec n:1..500 --seed 1",
    "gen --spec n:5..1",
    "stress programs/double.py --reference programs/crash.py --spec n:1..9",
]
# Scripts branch on the values of these keys, so the values are kept and not only their types.
KEPT = {"schema", "verdict", "mistake", "from"}
# The manual says when these are null. Of any other null it promises only the key.
NULLS = {"counterexample", "suspect", "difference"}
TYPES = {str: "<string>", int: "<integer>", float: "<number>", bool: "<boolean>"}
# What Competitive Companion posts.
TASK = {
    "name": "A. Double",
    "url": "https://example.com/a",
    "timeLimit": 1500,
    "memoryLimit": 256,
    "tests": [{"input": "3\n", "output": "6\n"}, {"input": "400\n", "output": "800\n"}],
}


def page(name: str) -> str:
    """A page of the manual, as it was released."""
    show = ["git", "show", f"{RELEASE.name}:docs/{name}"]
    return subprocess.check_output(show, cwd=REPOSITORY, text=True)


# No other key of JSON is recorded. An empty name gives the list of pages.
PAGES = {"commands.md", "one-page.md", "stress.md"} & set(page("").split())
DOCUMENTED = set(re.findall(r"`(\w+)`", "".join(map(page, PAGES))))


def banrye(
    arguments: str, folder: Path | None = None, **variables: str
) -> subprocess.CompletedProcess[str]:
    words = shlex.split(arguments.replace("{fixtures}", shlex.quote(str(FIXTURES))))
    return subprocess.run(
        [BINARY, *words],
        cwd=folder,
        env=os.environ | {"BANRYE_LOCALE": "en"} | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


def command_lines() -> Iterator[str]:
    yield from OTHER_LINES
    for command, operands in COMMANDS.items():
        yield f"{command} {operands}".strip()
        usage = banrye(f"{command} -h").stdout
        flags = re.findall(
            r"^ {2,6}(?:(-\w), )?(--[\w-]+)( \[?<)?", usage, re.MULTILINE
        )
        for short, long, takes_value in flags:
            for flag in filter(None, [short, long]):
                for value in VALUES.get(long, ["8"]) if takes_value else [""]:
                    yield f"{command} {flag} {value}".strip()


def language_lines(folder: Path) -> Iterator[str]:
    for name in " ".join(LANGUAGES).split():
        file, flag = (f"a{name}", "") if name[0] == "." else ("a.txt", f"--lang {name}")
        (folder / file).touch()
        complaint = banrye(f"verify gears {file} {flag}", folder, PATH="").stderr
        [tool] = re.findall("([^ ]+) was not found", complaint)
        yield f"{name} {tool}"


def spec_examples() -> list[dict[str, object]]:
    """Each spec that the manual showed, with small inputs that it described."""
    examples: list[dict[str, object]] = []
    for spec in re.findall(r"```spec\n(.*?)```", page("specs.md"), re.DOTALL):
        draw = f"gen --spec {shlex.quote(spec)} --shape tiny --seed"
        inputs = [banrye(f"{draw} {seed}").stdout for seed in [1, 2]]
        examples.append({"spec": spec, "inputs": inputs})
    return examples


def pattern(value: object, key: str = "") -> object:
    if key == "warnings":
        # Which warnings a run gets is a matter of tuning.
        return []
    if isinstance(value, dict):
        kept = [name for name in value if name in DOCUMENTED]
        return {name: pattern(value[name], name) for name in kept}
    if isinstance(value, list):
        return [pattern(inner, key) for inner in value]
    if value is None:
        return None if key in NULLS else "<any>"
    return value if key in KEPT else TYPES[type(value)]


def record_run(arguments: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(RELEASE, folder, dirs_exist_ok=True)
        ran = banrye(arguments, Path(folder))
    lines = ran.stdout.splitlines() if "--json" in arguments else []
    patterns = [pattern(json.loads(line)) for line in lines]
    return {"arguments": arguments, "exit": ran.returncode, "json": patterns}


def write_first_files(folder: Path) -> None:
    banrye("new my-problem", folder)
    found = banrye("counterexample disk --seed 1 --json", folder).stdout
    for line in map(json.loads, found.splitlines()):
        (folder / "a.in").write_text(line["counterexample"]["input"])
        banrye(f"corpus add disk a.in --name {line['mistake']}", folder)

    (folder / "a.in").write_text("3\n-5 -70 -9\n")
    banrye(f"shrink my-problem my-problem/rejected.py a.in {SEARCH}", folder)
    banrye(f"verify disk {ROUNDED} {SEARCH}", folder)
    banrye(f"stress programs/capped.py {LOOSE} {SEARCH}", folder)


def write_with_a_spec(folder: Path) -> None:
    """A saved failure, a fuzz pool and a corpus entry, all of one directory."""
    banrye("new --spec my-problem", folder)
    banrye(
        f"verify my-problem programs/best_run.py --fuzz --tests 300 {SEARCH}", folder
    )
    banrye(f"verify my-problem my-problem/rejected.py --tests 200 {SEARCH}", folder)
    (folder / "a.in").write_text("3\n-5 -70 -9\n")
    banrye("corpus add my-problem a.in --name rejected", folder)


def write_with_a_loose_spec(folder: Path) -> None:
    banrye(f"stress programs/capped.py {SPECIFIED} --tests 50 {SEARCH}", folder)


def write_generated(folder: Path) -> None:
    banrye("new my-problem", folder)
    banrye(f"verify my-problem my-problem/rejected.py --tests 500 {SEARCH}", folder)


def write_derived(folder: Path) -> None:
    banrye("new my-problem", folder)
    banrye(f"verify my-problem programs/short_array.py --tests 100 {SEARCH}", folder)


def write_listened(folder: Path) -> None:
    command = [str(BINARY), "listen", "--once", "--port", "0", "--locale", "en"]
    with subprocess.Popen(
        command, cwd=folder, stderr=subprocess.PIPE, text=True
    ) as server:
        assert server.stderr
        [address] = re.findall(r"127\.0\.0\.1:\d+", server.stderr.readline())
        connection = HTTPConnection(address)
        connection.request("POST", "/", json.dumps(TASK))
        connection.getresponse()


def keep(folder: Path, place: Path) -> None:
    """Copies what banrye wrote in a working folder."""
    if (folder / "my-problem/validator.py").exists():
        [validated] = folder.glob(".banrye/my-problem-*")
        validated.rename(validated.with_name("my-problem-VALIDATOR"))
    for written in folder.iterdir():
        if written.is_dir() and written.name != "programs":
            name = "saved" if written.name == ".banrye" else written.name
            shutil.copytree(written, place / name)


def write_lines(name: str, lines: Iterator[str]) -> None:
    (RELEASE / name).write_text("".join(f"{line}\n" for line in lines))


def write_json(name: str, value: object) -> None:
    (RELEASE / name).write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


WRITERS = {
    ".": write_first_files,
    "projects/spec": write_with_a_spec,
    "projects/loose-spec": write_with_a_loose_spec,
    "projects/generated": write_generated,
    "projects/derived": write_derived,
    "projects/listened": write_listened,
}
for place, write in WRITERS.items():
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(RELEASE / "programs", Path(scratch) / "programs")
        write(Path(scratch))
        keep(Path(scratch), RELEASE / place)
with tempfile.TemporaryDirectory() as scratch:
    write_lines("languages.txt", language_lines(Path(scratch)))
write_lines("commands.txt", command_lines())
write_json("specs.json", spec_examples())
write_json("runs.json", [record_run(arguments) for arguments in RUNS])
