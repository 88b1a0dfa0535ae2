"""Trouble with the system never gives a traceback, nor the status of a wrong answer."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.support.grids import ROOM
from tests.support.servers import GRIDTRACE, environment, gridtrace
from webapp import cli
from webapp.server import built

RIGHT = str(Path(__file__).parents[2] / "programs" / "vacuum.py")
WRITERS = [["solve"], ["solve", "--show"], ["solve", "--json"], ["link"], ["--help"], ["--version"]]


def written_to(output, arguments, **options):
    done = subprocess.run(
        [GRIDTRACE, *arguments],
        input=ROOM.encode(),
        stdout=output,
        stderr=subprocess.PIPE,
        env=environment(PYTHONUNBUFFERED=""),
        **options,
    )
    return done.returncode, done.stderr.decode()


def status_of(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["gridtrace", *arguments])
    monkeypatch.setattr(cli.gc, "freeze", lambda: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit) as leaving:
        cli.main()
    return leaving.value.code


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "study.example"),
        ("PUBLIC_URL", "http://[oops"),
        ("PUBLIC_URL", "http://a:port"),
        ("DATABASE_URL", "links.db"),
        ("DATABASE_URL", "chess://a/b"),
        ("DATABASE_URL", "postgresql://me:secret@host:port/db"),
        ("TRUSTED_PROXY", "127.0.0.1,10.0.0.1"),
        ("LINK_RATE", "lots"),
    ],
)
def test_a_malformed_setting_is_named_in_one_line(name, value, monkeypatch, capsys):
    monkeypatch.setenv(f"GRIDTRACE_{name}", value)
    monkeypatch.setattr("webapp.cli.serve.Server", None)  # It must not get as far as serving.
    status = status_of(monkeypatch, "--port", "0", "--no-browser")
    [line] = capsys.readouterr().err.splitlines()
    assert (status, f"GRIDTRACE_{name}" in line, value in line) == (2, True, False)


def test_a_page_that_was_never_built_is_not_blamed_on_the_port(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(built, "BUILT", tmp_path)
    monkeypatch.setattr(built, "manifest", built.manifest.__wrapped__)
    monkeypatch.setattr("webapp.cli.serve.Server", lambda build, settings, *_: build(settings))
    monkeypatch.setenv("GRIDTRACE_DATABASE_URL", f"sqlite:///{tmp_path / 'links.sqlite3'}")
    assert status_of(monkeypatch, "--no-browser") == 2
    assert "npm run build" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", WRITERS, ids=" ".join)
def test_a_closed_pipe_is_passed_over_in_silence(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert written_to(pipe, arguments) == (141, "")


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full")
@pytest.mark.parametrize("arguments", WRITERS, ids=" ".join)
def test_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        status, errors = written_to(full, arguments)
    assert (status, errors) == (2, "The command could not finish: No space left on device.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="a POSIX shell")
def test_a_closed_input_is_one_line():
    done = subprocess.run(
        ["sh", "-c", '"$0" solve <&-', GRIDTRACE], capture_output=True, env=environment()
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"Standard input is closed" in done.stderr


@pytest.mark.parametrize("arguments", [["link"], ["check", "vacuum", RIGHT]], ids=["link", "check"])
def test_a_malformed_address_for_links_is_one_line(arguments):
    done = gridtrace(*arguments, stdin=ROOM, GRIDTRACE_PUBLIC_URL="http://[oops")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("error", "status", "has_traceback"),
    [(OSError(errno.EINVAL, "Invalid argument"), 141, False), (KeyError("a bug"), 70, True)],
)
def test_a_windows_pipe_and_a_bug_have_their_own_statuses(
    monkeypatch, capsys, error, status, has_traceback
):
    def fail(*_):
        raise error

    monkeypatch.setattr("webapp.cli.solve.read_source", fail)
    assert status_of(monkeypatch, "solve") == status
    assert bool(capsys.readouterr().err) == has_traceback


def test_no_program_is_judged_on_a_full_disk(monkeypatch, capsys):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    assert status_of(monkeypatch, "check", "vacuum", RIGHT) == 2
    printed = capsys.readouterr()
    assert (printed.out, os.strerror(errno.ENOSPC) in printed.err) == ("", True)


def test_a_failing_input_is_saved_though_the_pipe_is_closed(tmp_path):
    (tmp_path / "guess.py").write_text("print(0)", encoding="utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        arguments = ["check", "vacuum", "guess.py", "--input", "-", "--save", "."]
        assert written_to(pipe, arguments, cwd=tmp_path)[0] == 141
    assert len(list(tmp_path.glob("*.in"))) == 1


posix = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals and limits")
WAITS_THE_FIRST_TIME = """import os, time
if not os.path.exists("pid"):
    with open("pid.new", "w") as file: file.write(str(os.getpid()))
    os.rename("pid.new", "pid")
    while not os.path.exists("go"): time.sleep(0.01)
    {}
print(10)
"""


def wait_until(happened):
    deadline = time.monotonic() + 100
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@posix
@pytest.mark.parametrize(
    "meanwhile", ["while True: print('x' * 9999)", "while True: pass"], ids=["output", "time"]
)
def test_a_program_is_capped_while_check_is_suspended_and_is_then_run_again(meanwhile, tmp_path):
    (tmp_path / "a.py").write_text(WAITS_THE_FIRST_TIME.format(meanwhile), encoding="utf-8")
    (tmp_path / "room").write_text(ROOM, encoding="utf-8")
    arguments = ["check", "vacuum", "--input", "room", "--time-limit", "0.5", "--"]
    with subprocess.Popen(
        [GRIDTRACE, *arguments, sys.executable, "a.py"],
        cwd=tmp_path,
        env=environment(),
        stdout=subprocess.PIPE,
    ) as check:
        wait_until((tmp_path / "pid").exists)
        check.send_signal(signal.SIGSTOP)
        try:
            program = psutil.Process(int((tmp_path / "pid").read_text(encoding="ascii")))
            (tmp_path / "go").touch()
            wait_until(lambda: program.status() == psutil.STATUS_ZOMBIE)
            time.sleep(1.1)  # A shorter pause is not told from a busy machine.
        finally:
            check.send_signal(signal.SIGCONT)
        assert check.communicate()[0].startswith(b"AC")


@posix
def test_a_command_that_cannot_start_gets_no_verdict(tmp_path):
    (script := tmp_path / "solution").write_text("#!/no/such/shell\n", encoding="utf-8")
    script.chmod(0o755)
    done = gridtrace("check", "vacuum", "--", script)
    assert (done.returncode, done.stdout, "Can't run" in done.stderr) == (2, "", True)
