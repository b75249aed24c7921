// A grade on the hidden tests: as it comes in, and once it is whole.

import type { ComponentChildren } from "preact";
import { meaningOf, scoreText, t, usageText } from "../core/words";
import { Busy, toneOf, VerdictBadge } from "../parts/basics";
import { Icon } from "../parts/icon";
import { Drawn } from "../parts/texts";
import type { CaseResult, Progress, Result, Verdict } from "../types";

export const hasFailed = ({ verdict }: { verdict: Verdict }): boolean => verdict !== "AC" && verdict !== "SKIP";

export const caseTitle = (name: string): string =>
  name
    .replace(/^sample\/(.*)/, (_, rest: string) => t("Sample {0}", rest))
    .replace(/^cases\/(.*)\.\w+$/, (_, rest: string) => t("My case {0}", rest))
    .replace(/^secret\/(.*)/, (_, rest: string) => t("Hidden {0}", rest));

export function VerdictIcon({ verdict }: { verdict: Verdict }) {
  if (verdict === "SKIP") return null;
  return (
    <span class={`tint ${toneOf(verdict)}`}>
      <Icon name={verdict === "AC" ? "check" : "cross"} />
    </span>
  );
}

export function Grading({ progress }: { progress: Progress[] }) {
  const total = progress[0]?.total ?? 0;
  const done = Math.max(0, ...progress.map((event) => event.done ?? 0));
  return (
    <div class="stack">
      <Busy>{total ? t("Grading: {0} of {1} cases", done, total) : t("Received. Waiting for the judge…")}</Busy>
      <div class="marks">
        {progress.map(({ verdict = "SKIP" }) => (
          <span class={`mark ${toneOf(verdict)}`} role="img" aria-label={meaningOf(verdict)}>
            {verdict === "SKIP" ? "" : verdict === "AC" ? "✓" : "✕"}
          </span>
        ))}
      </div>
    </div>
  );
}

export function Headline({ result, children }: { result: Result; children?: ComponentChildren }) {
  const peak = (of: (test: CaseResult) => number) => Math.max(0, ...result.cases.map(of));
  const usage = usageText(
    peak((test) => test.cpu_ms),
    peak((test) => test.memory_kib),
  );
  const hidden = result.cases.filter(({ name }) => name.startsWith("secret/")).length;
  return (
    <div class="row headline" role="status">
      <strong class={`tint ${toneOf(result.verdict)}`}>{meaningOf(result.verdict)}</strong>
      <span class="score">{scoreText(result.score, result.max_score)}</span>
      {children}
      {result.cases.length > 0 && (
        <span class="faint push">
          {t("Hidden tests: {0}", hidden)} · {t("At most {0}", usage)}
        </span>
      )}
    </div>
  );
}

interface FailuresProps {
  result: Result;
  action?: (test: CaseResult) => ComponentChildren;
}

/** The failed cases, with whatever the server has let this reader see of them. */
export function Failures({ result, action }: FailuresProps) {
  if (result.verdict === "CE") return null;
  return (
    <>
      {result.cases
        .filter((test) => hasFailed(test) && test.input !== undefined)
        .map((test, i) => (
          <details key={test.name} open={i === 0}>
            <summary>
              {caseTitle(test.name)} <VerdictBadge verdict={test.verdict} />
            </summary>
            <Drawn html={test.html} />
            {action?.(test)}
          </details>
        ))}
    </>
  );
}

export function Grade({ result, children }: { result: Result; children?: ComponentChildren }) {
  return (
    <div class="stack">
      <Headline result={result}>{children}</Headline>
      <Drawn html={result.html.remarks + result.html.groups} />
      <Failures result={result} />
    </div>
  );
}
