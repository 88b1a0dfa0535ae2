"""What differs between operating systems: above all, how a program gets a deep stack."""

import sys

if sys.platform != "win32":
    import resource

PLATFORM: str = sys.platform
STACK_BYTES = 256 * 1024 * 1024


def allowed_stack_bytes() -> int:
    """As much of STACK_BYTES as a process may ask for. macOS allows just under 64 MB."""
    most = STACK_BYTES
    if sys.platform != "win32":
        _, limit = resource.getrlimit(resource.RLIMIT_STACK)
        if limit != resource.RLIM_INFINITY:
            most = min(most, limit)
    return most


def with_stack_raised(*command: str) -> tuple[str, ...]:
    """Wrap a command in a shell that raises its stack limit. Not for Windows.

    The limit must be set before the program starts, and Python can't safely do that for a child
    while it has threads. `exec` leaves no shell between us and the program."""
    script = f'ulimit -S -s {allowed_stack_bytes() // 1024} 2>/dev/null; exec "$@"'
    return "/bin/sh", "-c", script, "sh", *command
