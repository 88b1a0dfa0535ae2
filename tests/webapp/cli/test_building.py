"""Sources are built and run as on the judge, so that no right program is blamed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.core.message import InputError
from tests.support.grids import ROOM
from tests.support.programs import PROGRAMS
from tests.support.servers import gridtrace
from webapp.runner.native.build import build, build_text, given_command, java, native, system
from webapp.runner.native.build.tools import ToolRun


def needs(name):
    return pytest.mark.skipif(not shutil.which(name), reason=f"{name} is not installed")


posix = pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script or a link")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "built here"


@pytest.fixture
def run(tmp_path):
    def run(program, text="", **variables):
        (tmp_path / "given").write_bytes(text.encode())
        with (tmp_path / "given").open("rb") as given:
            environment = {**os.environ, **variables, **program.environment}
            return subprocess.run(
                program.command, stdin=given, capture_output=True, encoding="utf-8", env=environment
            )

    return run


@pytest.fixture(params=dict.fromkeys([sys.platform, "win32"]))
def each_launcher(request, monkeypatch):
    """What starts Python and Node on Windows works on any system."""
    monkeypatch.setattr(system, "PLATFORM", request.param)


@pytest.fixture
def commands(monkeypatch):
    """Notes what compilers would be asked, and has them succeed."""
    noted = []

    def note(folder, *command):
        noted.append(command)
        return ToolRun(True, "javac 21.0.4")

    for module in (native, java):
        monkeypatch.setattr(module, "run_tool", note)
        monkeypatch.setattr(module, "tool", lambda *names: names[0])
    return noted


def complaint(text, suffix, folder):
    with pytest.raises(InputError) as raised:
        build_text(text, suffix, folder)
    return raised.value.message.values["output"]


def test_a_program_keeps_its_source_and_language(tmp_path, folder):
    (tmp_path / "a.PY").write_bytes("# coding: cp949\r\nprint('답')\r\n".encode("cp949"))
    program = build(str(tmp_path / "a.PY"), folder)
    assert (program.source, program.language) == ("# coding: cp949\nprint('답')\n", "python")
    assert program.time_limit(1) == 5


def test_a_given_command_has_no_source_and_is_timed_by_its_name():
    program = given_command((sys.executable, "a.py"))
    assert (program.source, program.language, program.time_limit(1)) == ("", "", 5)


def test_python_recurses_as_deep_as_its_raised_limit(each_launcher, folder, run):
    if sys.version_info >= (3, 12):
        pytest.skip("recursion through C has a limit of its own")
    text = """import sys
sys.setrecursionlimit(10**6)
def depth(n): return n and 1 + sum(map(depth, [n - 1]))
if __name__ == "__main__": print(depth(int(input())))"""
    assert run(build_text(text, ".py", folder), "60000").stdout == "60000\n"


@pytest.mark.parametrize(
    "text",
    [
        "\nprint(1)\n[][0]",
        "print(1); exit(3)",
        "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\nprint(f(0))",
        "import threading\nthreading.Timer(0.05, lambda: print(open(0).read())).start()",
    ],
)
def test_python_in_a_thread_behaves_as_it_does_alone(text, monkeypatch, folder, run):
    monkeypatch.setattr(system, "PLATFORM", "win32")
    program = build_text(text, ".py", folder)
    alone = program._replace(command=(sys.executable, str(folder / "main.py")))
    threaded, plain = ((d.returncode, d.stdout, d.stderr) for d in (run(program), run(alone)))
    assert threaded == plain


@needs("node")
def test_node_recurses_deeply_and_names_an_endless_recursion(each_launcher, folder, run):
    text = """const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(200000));
depth(-1);"""
    done = run(build_text(text, ".js", folder), FORCE_COLOR="1")
    assert (done.stdout, done.returncode) == ("200000\n", 1)
    assert "RangeError" in done.stderr and "main.cjs:1" in done.stderr


@posix
@needs("node")
def test_node_is_not_promised_more_stack_than_the_system_allows(monkeypatch, folder, run):
    monkeypatch.setattr(system, "allowed_stack_bytes", lambda: 8 * 1024 * 1024)
    assert "RangeError" in run(build_text("const f = () => 1 + f(); f()", ".js", folder)).stderr


ANOTHER_SYSTEM = """Object.defineProperty(process, "platform", { value: "darwin" });
const fs = require("fs");
for (const name of ["openSync", "open", "readFileSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(path === "/dev/stdin" ? "/absent" : path, ...rest);
}"""
READERS = [
    'const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";\n'
    'console.log(require("fs").readFileSync(path).toString())',
    'import { readFileSync } from "fs"; console.log(readFileSync("/dev/stdin", "utf8"))',
    '/*\nimport fs from "fs";\n*/ require("fs").createReadStream("/dev/stdin", "utf8")'
    '.on("data", console.log)',
    'require("readline").createInterface({ input: process.stdin }).on("line", (line) => {\n'
    'for (const sign of line + "\\n") process.stdout.write(sign); process.exit() })',
]


@needs("node")
@pytest.mark.parametrize("text", READERS, ids=["platform", "module", "stream", "readline"])
def test_node_reads_its_input_on_any_system(text, each_launcher, tmp_path, folder, run):
    (tmp_path / "other.cjs").write_text(ANOTHER_SYSTEM, encoding="utf-8")
    options = f'--require "{(tmp_path / "other.cjs").as_posix()}"'
    done = run(build_text(text, ".js", folder), "3 4", NODE_OPTIONS=options)
    assert (done.stdout, done.returncode) == ("3 4\n", 0), done.stderr


@pytest.mark.parametrize(
    "suffix", [pytest.param(".c", marks=needs("gcc")), pytest.param(".cpp", marks=needs("g++"))]
)
def test_native_code_has_the_judges_macros_and_a_deep_stack(suffix, tmp_path, run):
    text = """#include <stdio.h>
int depth(int n) { volatile char pad[1000]; pad[0] = 1; return n ? depth(n - 1) + pad[0] : 0; }
int main() { printf("%d", depth(50000) + ONLINE_JUDGE + BOJ); }"""
    assert run(build_text(text, suffix, tmp_path / "풀이")).stdout == "50002"


ONLY_CPP20 = "template <class T> concept Any = true;\nint one(Any auto n) { return n; }\n"


@needs("g++")
@pytest.mark.parametrize(
    "text",
    [
        ONLY_CPP20 + "int main() { return one(7); }",
        "#include <vector>\nusing namespace std; int data = 7; int main() { return data; }",
        "#include <cstdio>\nint main() { char line[9]; gets(line); return line[0] - '0'; }",
    ],
    ids=["concepts", "clash", "gets"],
)
def test_cpp_of_any_standard_builds(text, folder, run):
    assert run(build_text(text, ".cpp", folder), "7\n").returncode == 7


@needs("g++")
def test_a_compile_error_is_that_of_the_standard_that_was_meant(monkeypatch, folder):
    monkeypatch.setattr(native, "CPP_STANDARDS", ("gnu++unheard-of", *native.CPP_STANDARDS))
    output = complaint(ONLY_CPP20 + "int main() { return typo; }", ".cpp", folder)
    assert "main.cpp:3:" in output and "concept" not in output


@needs("g++")
def test_the_supplied_header_stands_in_for_a_missing_one(folder, run):
    # The compiler's own header can't be hidden, so ours is asked for by a second name.
    (folder / "include").mkdir(parents=True)
    (folder / "include" / "ours.h").write_text('#include "bits/stdc++.h"\n', encoding="utf-8")
    text = "#include <ours.h>\nint main() { std::queue<int> q; q.push(7); std::cout << q.front(); }"
    assert run(build_text(text, ".cpp", folder)).stdout == "7"


@pytest.mark.parametrize(
    ("platform", "flag"),
    [("win32", "-Wl,--stack,268435456"), ("darwin", "-Wl,-stack_size,0x10000000")],
)
def test_the_linker_is_asked_for_the_stack(platform, flag, commands, monkeypatch, folder):
    monkeypatch.setattr(system, "PLATFORM", platform)
    assert build_text("", ".cpp", folder).command == (str(folder / "main.exe"),)
    assert flag in commands[-1]


@pytest.mark.parametrize("suffix", [".c", ".cpp", ".java"])
def test_compilers_are_given_relative_names(suffix, commands, folder):
    build_text("class A { public static void main(String[] a) {} }", suffix, folder)
    assert commands and not any(folder.name in word for word in commands[-1])


@needs("javac")
def test_java_has_the_judges_properties_and_keeps_its_lines(folder, run):
    text = """package
    문제.풀이;
import static 문제.풀이.로봇.Tools.*;
public class 로봇 {
    static class Tools { static String get(String name) { return System.getProperty(name); } }
    public static void main(String[] words) {
        System.out.print(get("ONLINE_JUDGE") + get("BOJ"));
        throw new IllegalStateException();
    }
}"""
    done = run(build_text(text, ".java", folder))
    assert done.stdout == "11" and ".java:8)" in done.stderr


MAIN = "public static void main(String[] a) {}"


@pytest.mark.parametrize(
    ("text", "file", "runs", "is_preview"),
    [
        ("public record Cell(int r) {}\nvoid main() {}", "Main.java", "Main", True),
        ("class Main {}\nvoid main() {}", "Main_.java", "Main_", True),
        ("public class A { void main() {} }", "A.java", "A", True),
        (f"public class A {{ void main() {{}} }} class B {{ {MAIN} }}", "A.java", "B", False),
        (f"class A {{ {MAIN} }} class Main {{ {MAIN} }}", "Main.java", "Main", False),
        (f"public class A {{ static class B {{ {MAIN} }} }}", "A.java", "A$B", False),
    ],
)
def test_java_runs_the_class_that_has_main(text, file, runs, is_preview, commands, folder):
    command = build_text(text, ".java", folder).command
    assert (commands[-1][-1], command[-1]) == (file, runs)
    assert ("--enable-preview" in commands[-1]) == ("--enable-preview" in command) == is_preview


@posix
def test_java_is_the_one_beside_the_real_javac(tmp_path, monkeypatch, folder):
    for name in ("jdk/javac", "jdk/java", "bin/java"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("#!/bin/sh\n", encoding="utf-8")
        path.chmod(0o755)
    (tmp_path / "bin/javac").symlink_to(tmp_path / "jdk/javac")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    program = build_text(f"class Main {{ {MAIN} }}", ".java", folder)
    assert Path(program.command[0]) == (tmp_path / "jdk/java").resolve()


def checked(tmp_path, name, text, *options, **variables):
    (tmp_path / name).write_text(text, encoding="utf-8")
    arguments = ("check", "vacuum", name, "--input", "-", *options)
    return gridtrace(*arguments, stdin=ROOM, cwd=tmp_path, **variables)


@pytest.mark.parametrize("path", ["./dev/stdin", "dev/stdin", "../dev/stdin"])
@pytest.mark.parametrize("name", [pytest.param("a.js", marks=needs("node")), "a.py"])
def test_a_relative_name_for_the_input_is_right(name, path, tmp_path):
    python = (PROGRAMS / "vacuum_loop.py").read_text(encoding="utf-8")
    texts = {
        "a.js": (PROGRAMS / "misjudged/relative-stdin.js").read_text(encoding="utf-8"),
        "a.py": f"input = open('./dev/stdin').readline\n{python}",
    }
    reply = json.loads(
        checked(tmp_path, name, texts[name].replace("./dev/stdin", path), "--json").stdout
    )
    assert (reply["verdict"], len(reply["run"])) == ("AC", 10)


def fake_compilers(tmp_path, compilers):
    """Each has its version, and the shell pattern of the arguments that it accepts. What it builds
    prints the answer for ROOM."""
    (folder := tmp_path / "bin").mkdir()
    for name, (version, accepts) in compilers.items():
        (folder / name).write_text(
            f"""#!/bin/sh
[ "$1" = --version ] && echo "{version}" && exit
case "$*" in {accepts}) ;; *) echo "main.cpp:1:1: error: refused"; exit 1 ;; esac
printf '#!/bin/sh\\necho 10' > main.exe; {shutil.which("chmod")} +x main.exe""",
            encoding="utf-8",
        )
        (folder / name).chmod(0o755)
    return str(folder)


CLANG, GCC = "Apple clang version 16.0.0", "g++ (Homebrew GCC)"


@posix
def test_the_newest_gcc_that_works_is_preferred_to_clang(tmp_path):
    compilers = {"g++": (CLANG, "none"), "g++-9": (GCC, "try*"), "g++-15": (GCC, "none")}
    path = fake_compilers(tmp_path, compilers | {"g++-14": (GCC, "*")})
    done = checked(tmp_path, "a.cpp", "int main() {}", PATH=path)
    assert (done.returncode, "Clang" in done.stderr) == (0, False)


@posix
def test_what_clang_refuses_is_not_blamed_on_the_source(tmp_path):
    path = fake_compilers(tmp_path, {"g++": (CLANG, "none")})
    done = checked(tmp_path, "a.cpp", "int main() {}", PATH=path)
    assert (done.returncode, "does not compile" in done.stderr) == (2, False)
    for words in ("GCC, which may accept it", "brew install gcc", "error: refused"):
        assert words in done.stderr


@posix
@pytest.mark.parametrize(
    ("name", "compiler", "flag"),
    [("a.c", "gcc", "-Wno-return-mismatch"), ("a.cpp", "g++", "-fno-strict-return")],
)
def test_clang_is_lenient_about_returns_and_is_named_once(name, compiler, flag, tmp_path):
    path = fake_compilers(tmp_path, {compiler: (CLANG, f"*{flag}*")})
    done = checked(tmp_path, name, "int main() {}", PATH=path)
    assert (done.returncode, done.stderr.count("Built with Clang")) == (0, 1)
