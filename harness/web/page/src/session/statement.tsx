import { useMemo } from "preact/hooks";
import { download } from "../core/api";
import { useAction } from "../core/hooks";
import { t } from "../core/words";
import { Failure } from "../parts/basics";
import { Icon } from "../parts/icon";
import { Markdown } from "../parts/markdown";
import type { Problem } from "../types";

export function Statement({ path, problem }: { path: string; problem: Problem }) {
  const { tree, pdf } = problem.statement;
  const action = useAction();
  const attachments = `${path}/attachments`;
  const text = useMemo(() => <Markdown tree={tree} attachments={attachments} />, [tree, attachments]);
  return (
    <article class="panel statement" tabIndex={0} aria-label={t("Statement")}>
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
