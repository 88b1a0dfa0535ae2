"""Setting the process up for many threads that each work now and then."""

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
"""Solving makes many objects and no cycles, and every thread waits while garbage is collected."""

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
GIVEN_BACK_FROM = 1024 * 1024


def tune_process() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if platform.libc_ver()[0] == "glibc":
        share_one_heap()


def allow_open_files(wanted: int) -> int:
    """Ask to have this many files open, and give how many are allowed. macOS starts at 256."""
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
    """glibc gives threads heaps of their own, and each keeps what its largest request took, so
    memory would grow as the requests went round the threads. It also stops giving large blocks
    back once it has seen a few, unless it is told their size."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_ARENA_MAX, 1)
    mallopt(M_MMAP_THRESHOLD, GIVEN_BACK_FROM)
    mallopt(M_TRIM_THRESHOLD, GIVEN_BACK_FROM)
