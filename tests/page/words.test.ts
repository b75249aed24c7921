import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText, scoreText } from "../src/core/words";
import { faultsIn } from "../src/session/faults";
import type { Result } from "../src/types";

const markedLines = (result: object) =>
  faultsIn(result as Result).map(({ line, isWarning }) => (isWarning ? -line : line));

test("a clock shows hours only when there are some, and never goes below zero", () => {
  assert.deepEqual([-3, 65.9, 3725].map(clockText), ["0:00", "1:05", "1:02:05"]);
});

test("a score with no bound stands alone", () => {
  assert.deepEqual([scoreText(12.345, null), scoreText(90, 100)], ["12.35", "90 / 100"]);
});

test("a compiler's errors and warnings are marked, and its notes are not", () => {
  const message = "solution.c:3:10: warning: unused\nsolution.c:5:1: error: no\nsolution.c:2:1: note: here";
  assert.deepEqual(markedLines({ verdict: "CE", message }), [-3, 5]);
  assert.deepEqual(markedLines({ verdict: "CE", message: "solution.cs(7,10): error CS1002" }), [7]);
});

test("each line of a crash's trace is marked once", () => {
  const stderr = 'File "solution.py", line 9\nFile "solution.py", line 4\nFile "solution.py", line 4';
  assert.deepEqual(markedLines({ verdict: "RTE", cases: [{ verdict: "WA" }, { verdict: "RTE", stderr }] }), [9, 4]);
});
