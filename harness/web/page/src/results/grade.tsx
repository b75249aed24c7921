// A grade on the hidden tests: as it comes in, and once it is whole.

import type { ComponentChildren } from "preact";
import { meaningOf, scoreText, t, usageText } from "../core/words";
import { Busy, Notice, toneOf, VerdictBadge } from "../parts/basics";
import { Icon } from "../parts/icon";
import type { CaseResult, ProblemBrief, Progress, Result, Verdict } from "../types";
import { Block, EvidenceView } from "./evidence";

export const hasFailed = ({ verdict }: { verdict: Verdict }): boolean => verdict !== "AC" && verdict !== "SKIP";

export const caseTitle = (name: string): string =>
  name
    .replace(/^sample\/(.*)/, (_, rest: string) => t("Sample {0}", rest))
    .replace(/^cases\/(.*)\.\w+$/, (_, rest: string) => t("My case {0}", rest))
    .replace(/^secret\/(.*)/, (_, rest: string) => t("Hidden {0}", rest));

const groupTitle = (name: string): string =>
  name === "sample" ? t("Samples") : name === "secret" ? t("Hidden tests") : name.replace(/^secret\//, "");

export function VerdictIcon({ verdict }: { verdict: Verdict }) {
  if (verdict === "SKIP") return null;
  return (
    <span class={`tint ${toneOf(verdict)}`}>
      <Icon name={verdict === "AC" ? "check" : "cross"} />
    </span>
  );
}

function Mark({ verdict, detail = "" }: { verdict: Verdict; detail?: string }) {
  const label = `${meaningOf(verdict)} ${detail}`;
  return (
    <span class={`mark ${toneOf(verdict)}`} role="img" aria-label={label} title={label}>
      <VerdictIcon verdict={verdict} />
    </span>
  );
}

function GroupRow({ name, points, children }: { name: string; points?: string; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row">{groupTitle(name)}</th>
      <td>
        <div class="marks">{children}</div>
      </td>
      <td class="number">{points}</td>
    </tr>
  );
}

export function Grading({ progress }: { progress: Progress[] }) {
  const groups = new Map<string, Verdict[]>();
  for (const { group = "", verdict = "SKIP" } of progress) groups.set(group, [...(groups.get(group) ?? []), verdict]);
  const total = progress[0]?.total ?? 0;
  const done = Math.max(0, ...progress.map((event) => event.done ?? 0));
  return (
    <div class="stack">
      <Busy>{total ? t("Grading: {0} of {1} cases", done, total) : t("Received. Waiting for the judge…")}</Busy>
      <table class="groups">
        <tbody>
          {[...groups].map(([name, verdicts]) => (
            <GroupRow key={name} name={name}>
              {verdicts.map((verdict) => (
                <Mark verdict={verdict} />
              ))}
            </GroupRow>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Notes({ result }: { result: Result }) {
  return <>{[result.caveat, ...result.notes].map((note) => note && <Notice tone="caution">{note}</Notice>)}</>;
}

/** Why it could not be run at all; else nothing. */
export function Obstacle({ result }: { result: Result }) {
  if (result.verdict !== "CE" && result.verdict !== "JE") return null;
  const label = result.verdict === "CE" ? t("The compiler says") : t("This is the judge's fault, not yours");
  return <Block label={label}>{result.message.trimEnd()}</Block>;
}

export function Groups({ result }: { result: Result }) {
  if (result.verdict === "CE" || result.cases.length === 0) return null;
  // A case belongs to the innermost group that holds it.
  const groupOf = (test: CaseResult) => result.groups.findLast(({ name }) => test.name.startsWith(`${name}/`));
  return (
    <table class="groups">
      <tbody>
        {result.groups.map((group) => (
          <GroupRow
            key={group.name}
            name={group.name}
            points={group.max_score === 0 ? "" : scoreText(group.score, group.max_score)}
          >
            {result.cases
              .filter((test) => groupOf(test) === group)
              .map(({ verdict, cpu_ms, memory_kib }) => (
                <Mark verdict={verdict} detail={verdict === "SKIP" ? "" : usageText(cpu_ms, memory_kib)} />
              ))}
          </GroupRow>
        ))}
      </tbody>
    </table>
  );
}

export function Headline({ result, children }: { result: Result; children?: ComponentChildren }) {
  const peak = (of: (test: CaseResult) => number) => Math.max(0, ...result.cases.map(of));
  const usage = usageText(
    peak((test) => test.cpu_ms),
    peak((test) => test.memory_kib),
  );
  return (
    <div class="row headline" role="status">
      <strong class={`tint ${toneOf(result.verdict)}`}>{meaningOf(result.verdict)}</strong>
      <span class="score">{scoreText(result.score, result.max_score)}</span>
      {children}
      {result.cases.length > 0 && <span class="faint push">{t("At most {0}", usage)}</span>}
    </div>
  );
}

interface FailuresProps {
  result: Result;
  problem: ProblemBrief;
  action?: (test: CaseResult) => ComponentChildren;
}

/** The failed cases, with whatever the server has let this reader see of them. */
export function Failures({ result, problem, action }: FailuresProps) {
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
            <EvidenceView evidence={test} problem={problem} />
            {action?.(test)}
          </details>
        ))}
    </>
  );
}

export function Grade({ result, problem, children }: FailuresProps & { children?: ComponentChildren }) {
  return (
    <div class="stack">
      <Headline result={result}>{children}</Headline>
      <Obstacle result={result} />
      <Notes result={result} />
      <Groups result={result} />
      <Failures result={result} problem={problem} />
    </div>
  );
}
