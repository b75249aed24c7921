import { serveFile } from "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../src/session/draft";

async function opened(key: string) {
  const draft = new Draft("/file", key);
  await draft.save();
  return draft;
}

test("typing is saved", async () => {
  const file = serveFile("old");
  const draft = await opened("saved");
  draft.edit("new");
  assert.equal(draft.isSaved, false);
  await draft.save();
  assert.deepEqual([file.text, draft.isSaved], ["new", true]);
});

test("another editor's save is not overwritten until the learner chooses", async () => {
  const file = serveFile("old");
  const draft = await opened("conflict");
  draft.edit("mine");
  file.text = "theirs";
  await draft.save();
  assert.deepEqual([file.text, draft.conflict?.text], ["theirs", "theirs"]);
  draft.resolve(true);
  await draft.save();
  assert.equal(file.text, "mine");
});

test("another editor's save replaces a saved text, which can be brought back", async () => {
  const file = serveFile("old");
  const draft = await opened("replaced");
  draft.notice((file.text = "theirs"));
  await draft.save();
  assert.deepEqual([draft.text, draft.replaced, draft.conflict], ["theirs", "old", undefined]);
});

test("a save whose answer was lost is no conflict", async () => {
  const file = serveFile("old");
  const draft = await opened("lost");
  file.losesNextAnswer = true;
  draft.edit("first");
  await draft.save();
  draft.edit("second");
  await draft.save();
  await draft.save();
  assert.deepEqual([file.text, draft.conflict], ["second", undefined]);
});

test("unsaved typing outlives a reload", async () => {
  const file = serveFile("old");
  (await opened("reload")).edit("typed");
  await (await opened("reload")).save();
  assert.equal(file.text, "typed");
});
