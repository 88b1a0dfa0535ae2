"""Recorded copies of Java, C, C++ and JavaScript programs, built and run for real."""

import shutil

import pytest

from solvers.check.recording.data import MOST_EVENTS
from solvers.check.recording.events import endless_loop
from tests.support.needs import need
from webapp.runner.native import record as recording
from webapp.runner.native.build import Program

LANGUAGES = {".c": "c", ".cpp": "cpp", ".java": "java", ".js": "javascript", ".mjs": "javascript"}
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "javascript": "node"}


def record(suffix, source, folder, seconds=20):
    language = LANGUAGES[suffix]
    need(shutil.which(TOOLS[language]), TOOLS[language])
    return recording.record(Program((), {}, source, language, suffix), "7\n", seconds, folder)


def told(recorded):
    _, (sites, events, _) = recorded
    return [
        (*sites[site], *(() if sites[site].kind == "print" else indices))
        for site, *indices in events
    ]


C = """\
#include <stdio.h>
#define AT(r, c) a[r][c]
int a[4][4], deep[2][3][4], flat[16], list[4], write, w = 4;
int main() { /* 한글 */
    int i = 1, own[sizeof a[0][0]][2]; static int *fixed = &a[1][1];
    scanf("%d", &a[i][2]);
    a[list[0]][a[1][2] - 4]++;
    deep[1][2][3] = AT(0, 3);
    flat[i++ * w + 2] = 5;
    if (i == 2) printf("%d %d\\n", deep[1][2][3], __LINE__); else return 9;
    fflush(stdout);
    return *(volatile int *)0;
}"""


def test_c_is_recorded_up_to_its_crash(tmp_path):
    recorded = record(".c", C, tmp_path)
    assert recorded[0].output == "1 10\n" and recorded[0].status != 0
    assert told(recorded) == [
        (6, "a", "write", 1, 2),
        (7, "a", "read", 1, 2),
        (7, "a", "write", 0, 3),
        (8, "deep", "write", 1, 2),
        (8, "deep[]", "write", 2, 3),
        (9, "flat", "write", 6, None),
        (10, "deep", "read", 1, 2),
        (10, "deep[]", "read", 2, 3),
        (10, "", "print"),
    ]


CPP = """\
#include <iostream>
#include <map>
#include <vector>
#define int long long
constexpr int T[2][2] = {{1, 2}, {3, 4}};
struct Cell { bool seen; } cells[3][3];
signed main() {
    constexpr int n = T[1][0];
    std::vector<std::vector<int>> a(n, std::vector<int>(n));
    std::map<std::string, std::map<std::pair<int, int>, int>> named;
    std::string name = "x";
    named[name][{1, 2}] = named[name][std::make_pair(0, 0)] + 1;
    std::cin >> a[a.size() - 1][0];
    cells[1][2].seen = true;
    std::cout << a.at(2).at(0) + named["x"][{1, 2}] << std::endl;
    exit(0);
}"""


def test_cpp_keeps_its_constants_and_its_maps(tmp_path):
    recorded = record(".cpp", CPP, tmp_path)
    assert recorded[0].output == "8\n"
    assert told(recorded) == [
        (13, "a", "write", 2, 0),
        (14, "cells", "write", 1, 2),
        (15, "a", "read", 2, 0),
        (15, "", "print"),
    ]


JAVA = """\
package 풀이;
import java.util.*;
public class Solution {
    public static void main(String[] args) {
        int[][] a = new int[3][3]; String[] rows = {"ab", "cd"}; int i = 0;
        var named = Map.of('d', List.of(5, 6));
        a[i++][i++] = named.get(rows[1].charAt(1)).get(1);
        System.out.println(a[0][1]);
        a[i - 3][i] = 1;
    }
} // The end"""


def test_java_gives_the_cell_that_it_crashes_on(tmp_path):
    recorded = record(".java", JAVA, tmp_path)
    assert recorded[0].output.strip() == "6" and "Solution.java:9" in recorded[0].errors
    assert [event for event in told(recorded) if event[1] != "named"] == [
        (7, "a", "write", 0, 1),
        (7, "rows", "read", 1, 1),
        (8, "a", "read", 0, 1),
        (8, "", "print"),
        (9, "a", "write", -1, 2),
    ]


def test_javascript_without_semicolons_is_recorded_up_to_its_kill(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "EXTRA_SECONDS", 0)
    source = """\
import fs from "node:fs"
const a = [[0, 0], [0, 0]], [r] = "1 0".split(" ")
a[r][0] += Number(fs.readFileSync(0, "utf8"))
if (a[0]["length"]) console.log(a[1][0])
else console.log("never")
for (; r; );"""
    recorded = record(".mjs", source, tmp_path, seconds=1)
    assert recorded[0][:2] == ("7\n", "timeout")
    assert told(recorded) == [(3, "a", "write", 1, 0), (4, "a", "read", 1, 0), (4, "", "print")]


ENDLESS = {
    ".c": "int a[2][2]; int main() { for (int i = 0; i < 2; i ^= 1) a[i][1] = 1; }",
    ".java": "class A { public static void main(String[] s) { int[][] a = new int[2][2];"
    " for (int i = 0; i < 2; i ^= 1) a[i][1] = 1; } }",
    ".js": "const a = [[], []]; for (let i = 0; i < 2; i ^= 1) a[i][1] = 1;",
}


@pytest.mark.parametrize("suffix", ENDLESS)
def test_an_endless_copy_stops_itself(suffix, tmp_path):
    _, (_, events, is_cut) = record(suffix, ENDLESS[suffix], tmp_path, seconds=600)
    assert is_cut
    assert events == [(0, 0, 1), (0, 1, 1)] * (MOST_EVENTS // 2)


LOOPING = {
    ".c": "int main() {\nint n = 3; do n--; while (n);\nwhile (!n);\n}",
    ".java": "class A { public static void main(String[] s) {\nint n = 3; do n--; while (n > 0);\n"
    "while (n == 0) { int i = 0;\nwhile (i < 4) i++; } } }",
    ".js": "let n = 3\nwhile (n) n--\nagain: for (;;) {\nn = 3; while (n) n--; continue again }",
    ".cpp": "int main() {\nint n;\nfor (;;) {\nn = 3; while (n) n--;\n} }",
}


@pytest.mark.parametrize("suffix", LOOPING)
def test_the_loop_that_never_ends_is_told_from_those_that_do(suffix, tmp_path):
    assert endless_loop(record(suffix, LOOPING[suffix], tmp_path, seconds=600)[1]) == 3


def test_a_copy_that_does_not_build_gives_no_recording(tmp_path):
    assert record(".c", "int gridtrace_note; int main() {}", tmp_path) is None
