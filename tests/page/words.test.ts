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

test("the diagnosis's line is marked as an error, and other costly lines as warnings", () => {
  const diagnosis = { message: "Slow.", values: {}, line: 4, lines: [{ line: 4 }, { line: 9 }] };
  assert.deepEqual(markedLines({ diagnosis }), [4, -9]);
  assert.deepEqual(markedLines({ diagnosis: { message: "Only case differs.", values: {} } }), []);
});

test("a mark's message has the values on its line", () => {
  const diagnosis = { message: "It divides by zero.", values: { z: "0" }, line: 2 };
  assert.equal(faultsIn({ diagnosis } as unknown as Result)[0]?.message, "It divides by zero.\nz = 0");
});
