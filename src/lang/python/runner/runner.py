"""The resident runner for Python and PyPy (see PROTOCOL.md): runner.py SOURCE.

It compiles the program once. Each test then runs in this process if the survey
finds that a reset can undo it, and otherwise in a fork that exits in full.
"""

from __future__ import annotations

import _ast
import atexit
import io
import os
import resource
import sys
import time

from runner_interpreter import Interpreter
from runner_seed import Seed
from runner_survey import IS_PYPY, Survey

TYPE_CHECKING = False  # Importing `typing` would double start-up.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Private copies of descriptors 0 to 6, so that a program's first file is 3 as usual.
PRIVATE = range(200, 207)
INPUT, OUTPUT, ERRORS, GO, REPLY, REQUEST, RESULT = PRIVATE

HEADER_BYTES = 12
SIGXFSZ = 25
MOST_STREAMS = 8

# Memory that one test leaves behind would count against the next.
MOST_GROWTH_BYTES = (96 if IS_PYPY else 24) << 20
SECONDS_BETWEEN_MEMORY_CHECKS = 0.02


class Runner:
    """Serves batches of tests for one program."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            source = file.read()
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, True)
        folder = os.path.dirname(os.path.realpath(path))
        hosted = hosted_program(tree)
        survey = Survey(hosted or tree, folder)
        survey.runs_unseen_code |= hosted is not None
        code = compile(source, path, "exec", dont_inherit=True)
        self._seed = Seed(tree, survey, code)
        self._report_trace: Callable[[], None] = lambda: None
        if os.environ.get("BANRYE_TRACE") == "1":
            from runner_trace import trace

            self._seed.code, self._report_trace = trace(source, path)
        self._talks = os.environ.get("BANRYE_TALK") == "1"
        if self._talks:
            __import__("_socket")
        sys.path[0] = folder
        self._interpreter = Interpreter(survey, shows_errors=self._talks)
        must_fork = self._talks or os.environ.get("BANRYE_FORK") == "1"
        self._forks = must_fork or not survey.can_reset
        self._file_size_limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0] % 2**64
        self._most_resident_bytes = resident_bytes() + MOST_GROWTH_BYTES
        self._next_memory_check = 0.0

    def serve(self) -> None:
        os.write(REPLY, b"D")
        while os.read(GO, 1):
            self._run_batch()
            os.write(REPLY, b"D")

    def _run_batch(self) -> None:
        next_test, next_record = 4, 0
        for _ in range(int.from_bytes(os.pread(REQUEST, 4, 0), "little")):
            arguments, next_test = prepare_test(next_test)
            if self._forks:
                status, peak_kib = self._run_forked(arguments)
            else:
                status, peak_kib = self._run_in_place(arguments), 0
            next_record += self._write_record(status, peak_kib, next_record)
            if (
                self._seed.is_spent()
                or self._interpreter.is_spoilt()
                or self._has_grown()
            ):
                retire()

    def _run_in_place(self, arguments: list[str]) -> int:
        status = self._interpreter.start(self._seed.code, arguments)
        status = self._interpreter.finish(status)
        os.dup2(INPUT, 0)
        os.dup2(OUTPUT, 1)
        os.dup2(ERRORS, 2)
        self._report_trace()
        return status

    def _run_forked(self, arguments: list[str]) -> tuple[int, int]:
        child = os.fork()
        if child == 0:
            os.closerange(PRIVATE.start, PRIVATE.stop)
            if self._talks:
                take_streams()
            atexit.register(self._report_trace)
            # Unlike `random`, it would draw the same numbers in every fork.
            if "numpy.random" in sys.modules:
                sys.modules["numpy.random"].seed()
            raise SystemExit(self._interpreter.start(self._seed.code, arguments))
        _, status, usage = os.wait4(child, 0)
        if os.WIFSIGNALED(status):
            return -os.WTERMSIG(status), usage.ru_maxrss
        return os.WEXITSTATUS(status), usage.ru_maxrss

    def _write_record(self, status: int, peak_kib: int, offset: int) -> int:
        size = os.lseek(OUTPUT, 0, os.SEEK_END)
        if offset + HEADER_BYTES + size > self._file_size_limit:
            if offset > 0:
                retire()
            status, size = -SIGXFSZ, 0
        header = status & 0xFFFFFFFF | peak_kib << 32 | size << 64
        record = header.to_bytes(HEADER_BYTES, "little") + os.pread(OUTPUT, size, 0)
        return os.pwrite(RESULT, record, offset)

    def _has_grown(self) -> bool:
        now = time.monotonic()
        if now < self._next_memory_check:
            return False
        self._next_memory_check = now + SECONDS_BETWEEN_MEMORY_CHECKS
        return resident_bytes() > self._most_resident_bytes


def hosted_program(tree: Any) -> _ast.AST | None:
    """The program whose small edits this one runs, if it is such a host."""
    for statement in tree.body:
        names = [getattr(name, "id", "") for name in getattr(statement, "targets", [])]
        if names == ["__banrye_surveyed__"]:
            text = statement.value.value.encode()
            hosted: _ast.AST = compile(text, "", "exec", _ast.PyCF_ONLY_AST, True)
            return hosted
    return None


def prepare_test(offset: int) -> tuple[list[str], int]:
    """Sets up descriptors 0 and 1. Returns the arguments and the next test's offset."""
    sizes = int.from_bytes(os.pread(REQUEST, 8, offset), "little")
    arguments_size, input_size = sizes & 0xFFFFFFFF, sizes >> 32
    arguments = []
    if arguments_size:
        packed = os.pread(REQUEST, arguments_size, offset + 8)
        arguments = os.fsdecode(packed).split("\0")[:-1]
    offset += 8 + arguments_size
    os.pwrite(INPUT, os.pread(REQUEST, input_size, offset), 0)
    os.ftruncate(INPUT, input_size)
    os.ftruncate(OUTPUT, 0)
    os.lseek(INPUT, 0, os.SEEK_SET)
    os.lseek(OUTPUT, 0, os.SEEK_SET)
    return arguments, offset + input_size


def take_streams() -> None:
    """Each arrives with a higher number than it is to have."""
    import _socket

    courier = _socket.socket(fileno=2)
    _, [(_, _, streams)], _, _ = courier.recvmsg(
        16, _socket.CMSG_SPACE(4 * MOST_STREAMS)
    )
    courier.detach()
    for descriptor, stream in enumerate(memoryview(streams).cast("i")):
        os.dup2(stream, descriptor)
        os.close(stream)


def resident_bytes() -> int:
    with io.FileIO("/proc/self/statm") as file:
        return int(file.read().split()[1]) * resource.getpagesize()


def retire() -> None:
    os.write(REPLY, b"R")
    os._exit(0)


def main() -> None:
    for descriptor, private in enumerate(PRIVATE):
        os.dup2(descriptor, private, inheritable=False)
    os.closerange(3, len(PRIVATE))
    Runner(sys.argv[1]).serve()


if __name__ == "__main__":
    main()
