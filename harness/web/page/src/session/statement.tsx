import { useMemo, useState } from "preact/hooks";
import { call, download } from "../core/api";
import { useAction } from "../core/hooks";
import { useKeptScroll } from "../core/kept";
import { t } from "../core/words";
import { Failure, Field, Notice } from "../parts/basics";
import { Confirm } from "../parts/dialog";
import { Icon } from "../parts/icon";
import { Markdown } from "../parts/markdown";
import type { Problem } from "../types";

function PasteStatement({ path, isPasted, onPasted }: { path: string; isPasted: boolean; onPasted: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState("");
  const opener = <button onClick={() => setOpen(true)}>{isPasted ? t("Paste another") : t("Paste it")}</button>;
  return (
    <>
      <Notice actions={opener}>
        {isPasted ? t("You pasted this statement.") : t("This problem has no statement here.")}
      </Notice>
      {isOpen && (
        <Confirm
          title={t("Statement")}
          verb={t("Save")}
          act={() => call("PUT", `${path}/statement`, { text }).then(onPasted)}
          onClose={() => setOpen(false)}
        >
          <Field label={t("The problem's page")}>
            <textarea
              name="statement"
              rows={12}
              required
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
        </Confirm>
      )}
    </>
  );
}

interface StatementProps {
  path: string;
  problem: Problem;
  /** Unset where one may not be pasted. */
  onPasted?: () => void;
}

export function Statement({ path, problem, onPasted }: StatementProps) {
  const { tree, pdf, origin = "package" } = problem.statement ?? {};
  const action = useAction();
  const attachments = `${path}/attachments`;
  const text = useMemo(() => tree && <Markdown tree={tree} attachments={attachments} />, [tree, attachments]);
  useKeptScroll(path, ".statement");
  return (
    <article class="panel statement" tabIndex={0} aria-label={t("Statement")}>
      {problem.fault && (
        <Notice tone="caution">
          {t("This problem cannot be opened. Your code and your attempts are still here.")}
          <p>{problem.fault}</p>
        </Notice>
      )}
      {origin !== "package" && onPasted && (
        <PasteStatement path={path} isPasted={origin === "pasted"} onPasted={onPasted} />
      )}
      {pdf && (
        <button onClick={() => action.perform(() => download(`${attachments}/${encodeURIComponent(pdf)}`, pdf))}>
          <Icon name="download" />
          {pdf}
        </button>
      )}
      <Failure error={action.error} />
      {text}
    </article>
  );
}
