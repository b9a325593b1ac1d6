"""The resident runner for Python and PyPy (see PROTOCOL.md): runner.py SOURCE.

It compiles the program once. Each test then runs in this process if the survey
finds that a reset can undo it, and otherwise in a fork that exits in full.
"""

from __future__ import annotations

import _ast
import atexit
import os
import sys
import time

import runner_system as system
from runner_interpreter import Interpreter
from runner_seed import Seed
from runner_survey import IS_PYPY, Survey
from runner_system import GO, INPUT, OUTPUT, PRIVATE, REPLY, REQUEST, RESULT

TYPE_CHECKING = False  # Importing `typing` would double start-up.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

HEADER_BYTES = 12
SIGXFSZ = 25
DECLINED = 71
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
        self._forks = self._talks or not survey.can_reset
        if self._forks and not hasattr(os, "fork"):
            os.write(2, b"what line %d names\n" % survey.lasting_line)
            os._exit(DECLINED)
        self._room = int(os.environ["BANRYE_ROOM"])
        self._most_resident_bytes = system.resident_bytes() + MOST_GROWTH_BYTES
        self._next_memory_check = 0.0

    def serve(self) -> None:
        os.write(REPLY, b"D")
        while os.read(GO, 1):
            self._run_batch()
            os.write(REPLY, b"D")

    def _run_batch(self) -> None:
        next_test, next_record = 4, 0
        for _ in range(int.from_bytes(system.pread(REQUEST, 4, 0), "little")):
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
        system.restore_standard_streams()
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
        peak_kib = system.peak_kib(usage.ru_maxrss)
        if os.WIFSIGNALED(status):
            return -os.WTERMSIG(status), peak_kib
        return os.WEXITSTATUS(status), peak_kib

    def _write_record(self, status: int, peak_kib: int, offset: int) -> int:
        size = os.lseek(OUTPUT, 0, os.SEEK_END)
        if offset + HEADER_BYTES + size > self._room:
            if offset > 0:
                retire()
            status, size = -SIGXFSZ, 0
        header = status & 0xFFFFFFFF | peak_kib << 32 | size << 64
        record = header.to_bytes(HEADER_BYTES, "little") + system.pread(OUTPUT, size, 0)
        return system.pwrite(RESULT, record, offset)

    def _has_grown(self) -> bool:
        now = time.monotonic()
        if now < self._next_memory_check:
            return False
        self._next_memory_check = now + SECONDS_BETWEEN_MEMORY_CHECKS
        return system.resident_bytes() > self._most_resident_bytes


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
    sizes = int.from_bytes(system.pread(REQUEST, 8, offset), "little")
    arguments_size, input_size = sizes & 0xFFFFFFFF, sizes >> 32
    arguments = []
    if arguments_size:
        packed = system.pread(REQUEST, arguments_size, offset + 8)
        arguments = os.fsdecode(packed).split("\0")[:-1]
    offset += 8 + arguments_size
    system.pwrite(INPUT, system.pread(REQUEST, input_size, offset), 0)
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


def retire() -> None:
    os.write(REPLY, b"R")
    os._exit(0)


def main() -> None:
    system.connect()
    Runner(sys.argv[1]).serve()


if __name__ == "__main__":
    main()
