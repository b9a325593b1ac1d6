"""What the runner needs that differs between systems."""

from __future__ import annotations

import io
import os
import sys

# Private copies of descriptors 0 to 6, so that a program's first file is 3 as usual.
PRIVATE = range(200, 207)
INPUT, OUTPUT, ERRORS, GO, REPLY, REQUEST, RESULT = PRIVATE

FILES = os.environ["BANRYE_FILES"]

if sys.platform == "win32":

    def connect() -> None:
        """Only the standard three are inherited. Here 0 and 1 are the pipes."""
        for standard, private in enumerate((GO, REPLY, ERRORS)):
            os.dup2(standard, private, inheritable=False)
        for private in (INPUT, OUTPUT, REQUEST, RESULT):
            name = os.path.join(FILES, str(private - PRIVATE.start))
            opened = os.open(name, os.O_RDWR | os.O_BINARY)
            os.dup2(opened, private, inheritable=False)
            os.close(opened)
        restore_standard_streams()

    def pread(file: int, size: int, offset: int) -> bytes:
        os.lseek(file, offset, os.SEEK_SET)
        return os.read(file, size)

    def pwrite(file: int, data: bytes, offset: int) -> int:
        os.lseek(file, offset, os.SEEK_SET)
        return os.write(file, data)

    def resident_bytes() -> int:
        """No quick module tells. The caller ends a runner that passes the limit."""
        return 0

else:
    import resource

    pread, pwrite = os.pread, os.pwrite

    def connect() -> None:
        for descriptor, private in enumerate(PRIVATE):
            os.dup2(descriptor, private, inheritable=False)
        os.closerange(3, len(PRIVATE))

    def resident_bytes() -> int:
        """Without /proc, the most that there has been."""
        if not FILES.startswith("/proc/"):
            return peak_kib(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss) << 10
        with io.FileIO("/proc/self/statm") as file:
            return int(file.read().split()[1]) * resource.getpagesize()


def peak_kib(maxrss: int) -> int:
    return maxrss >> 10 if sys.platform == "darwin" else maxrss


def restore_standard_streams() -> None:
    os.dup2(INPUT, 0)
    os.dup2(OUTPUT, 1)
    os.dup2(ERRORS, 2)
