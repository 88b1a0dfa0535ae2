"""Tune thread switching, garbage collection, memory and file limits for a threaded server."""

import ctypes
import gc
import platform
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

SWITCH_SECONDS = 0.001
"""How often Python switches threads. While a large request computes, a small one waits this long
after each read or write, so it is set to a fifth of the default."""

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Collect rarely: solving makes many objects but no cycles, and a collection stops every thread."""

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
GIVEN_BACK_FROM = 1024 * 1024


def tune_process() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if platform.libc_ver()[0] == "glibc":
        share_one_heap()


def allow_open_files(wanted: int) -> int:
    """Try to raise the open file limit (256 on macOS) to `wanted`, and return what is allowed."""
    allowed = wanted
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return allowed


def share_one_heap() -> None:
    """Make glibc use one heap for all threads, and return large freed blocks to the system.

    By default threads get their own heaps, and each keeps what its largest request took, so memory
    grows with every thread used. glibc also stops returning large blocks once it has seen a few,
    unless the threshold is set explicitly."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_ARENA_MAX, 1)
    mallopt(M_MMAP_THRESHOLD, GIVEN_BACK_FROM)
    mallopt(M_TRIM_THRESHOLD, GIVEN_BACK_FROM)
