import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useRedraw } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, Notice } from "../parts/basics";
import { CodeComparison } from "../parts/code";
import { Confirm, Dialog } from "../parts/dialog";
import { Icon } from "../parts/icon";
import type { Draft } from "./draft";
import { Editor, type Marks } from "./editor";

function SaveStatus({ draft }: { draft: Draft }) {
  if (!draft.isSaved && (draft.conflict ?? draft.error)) return <span class="saving tint bad">{t("Not saved")}</span>;
  if (!draft.isSaved) return <span class="saving faint">{t("Saving…")}</span>;
  return draft.isOnDisk ? (
    <span class="saving faint">
      <Icon name="check" />
      {t("Saved")}
    </span>
  ) : null;
}

function Conflict({ draft, theirs }: { draft: Draft; theirs: string }) {
  const [isComparing, setComparing] = useState(false);
  return (
    <>
      <Notice tone="caution" actions={<button onClick={() => setComparing(true)}>{t("Compare and choose")}</button>}>
        {t("This file was also changed elsewhere. Nothing is saved until you choose a version.")}
      </Notice>
      {isComparing && (
        <Dialog isWide title={t("Which version do you keep?")} onClose={() => setComparing(false)}>
          <div class="halves">
            <span class="label">{t("Typed here")}</span>
            <span class="label">{t("Saved elsewhere")}</span>
          </div>
          <CodeComparison fileName={draft.name} left={draft.text} right={theirs} />
          <div class="halves">
            <button onClick={() => draft.resolve(true)}>{t("Keep what I typed here")}</button>
            <button onClick={() => draft.resolve(false)}>{t("Take the other version")}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface SolutionProps {
  draft: Draft;
  marks?: Marks;
  picker: ComponentChildren;
  onShowKeys: () => void;
}

export function Solution({ draft, marks, picker, onShowKeys }: SolutionProps) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    draft.listeners.add(redraw);
    return () => void draft.listeners.delete(redraw);
  }, [draft, redraw]);
  const [isResetting, setResetting] = useState(false);
  const { replaced, conflict, error } = draft;
  return (
    <section class="panel" aria-label={t("Your solution")}>
      <div class="toolbar">
        {picker}
        <span class="faint file">{draft.name}</span>
        <SaveStatus draft={draft} />
        <button class="quiet push" disabled={!draft.isLoaded} onClick={() => setResetting(true)}>
          {t("Start over")}
        </button>
        <button
          class="quiet square"
          aria-label={t("Keyboard shortcuts")}
          title={t("Keyboard shortcuts")}
          onClick={onShowKeys}
        >
          <Icon name="keys" />
        </button>
      </div>
      <div class="banners">
        {conflict && <Conflict draft={draft} theirs={conflict.text} />}
        {replaced !== undefined && !conflict && (
          <Notice
            actions={
              <>
                <button onClick={() => draft.replace(replaced)}>{t("Bring mine back")}</button>
                <button onClick={() => draft.dismissReplaced()}>{t("OK")}</button>
              </>
            }
          >
            {t("This file was saved elsewhere, and that version is shown.")}
          </Notice>
        )}
        {draft.isLoaded && error && !error.isServerGone && <Notice tone="bad">{error.message}</Notice>}
      </div>
      {draft.isLoaded ? <Editor draft={draft} revision={draft.revision} marks={marks} /> : <Awaiting error={error} />}
      {isResetting && (
        <Confirm
          title={t("Start over?")}
          verb={t("Start over")}
          onClose={() => setResetting(false)}
          act={async () => draft.replace(draft.starter)}
        >
          <p>{t("The starter code takes the place of yours. Undo in the editor brings yours back.")}</p>
        </Confirm>
      )}
    </section>
  );
}
