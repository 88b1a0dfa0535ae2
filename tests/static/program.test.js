import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf, looksLikeProgram } from "../../static/js/documents/model/pastes.js";
import { edited } from "../../static/js/my-code/model/program.js";

const SOURCE = "n = int(input())\nfor i in range(n):\n    print(i)\nprint(n)\n";

test("a program that is pasted over is kept, and one that is indented or commented is not", () => {
  const after = (source) => edited({ source: SOURCE, earlier: ["old"] }, source).earlier;
  assert.deepEqual(after("print(1)\n"), [SOURCE, "old"]);
  assert.deepEqual(after(""), [SOURCE, "old"]);
  assert.deepEqual(after(SOURCE.replace(/^/gm, "    ")), ["old"]);
  assert.deepEqual(after(SOURCE.replace(/^/gm, "# ")), ["old"]);
});

test("a program is told from a grid with some code round it", () => {
  assert.equal(languageOf(SOURCE), "python");
  assert.equal(languageOf("#include <cstdio>\nint main() { printf(); }"), "cpp");
  assert.equal(looksLikeProgram(SOURCE), true);
  assert.equal(looksLikeProgram("board = [[1, 1], [1, 0]]\nprint(solution(board))"), false);
});
