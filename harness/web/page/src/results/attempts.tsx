import type { ComponentChildren } from "preact";
import { useFetched } from "../core/hooks";
import { clockText, dateText, scoreText, t } from "../core/words";
import { Awaiting, Badge, Notice, VerdictBadge } from "../parts/basics";
import { CodeView, useFileName } from "../parts/code";
import { Dialog } from "../parts/dialog";
import type { Attempt, ProblemBrief, StoredAttempt } from "../types";
import { Grade } from "./grade";

export const isGraded = ({ verdict }: Attempt): boolean => verdict !== "SKIP" && verdict !== "JE";

/** The problem may have been given hidden tests since. */
export const solves = ({ verdict, late, refuted, tested }: Attempt, problem: ProblemBrief): boolean =>
  verdict === "AC" && !late && !refuted && !(tested === "examples" && problem.has_hidden_tests);

/** The cells that every list of attempts has. With no clock, `datedFrom` is when the session began. */
export function AttemptCells({ attempt, datedFrom }: { attempt: Attempt; datedFrom?: number }) {
  const failsForFree =
    isGraded(attempt) && attempt.verdict !== "AC" && attempt.score > 0 && attempt.score === attempt.max_score;
  return (
    <>
      <td class="number">{datedFrom ? dateText(datedFrom + attempt.seconds) : clockText(attempt.seconds)}</td>
      <td>
        <span class="row wraps">
          {attempt.verdict === "SKIP" ? (
            <Badge>{t("Not graded yet")}</Badge>
          ) : attempt.refuted ? (
            <Badge tone="bad">{t("Passes the tests, but fails another input")}</Badge>
          ) : (
            <VerdictBadge verdict={attempt.verdict} />
          )}
          {attempt.late && <Badge tone="caution">{t("Late")}</Badge>}
          {failsForFree && <Badge tone="caution">{t("The case that it fails has no points")}</Badge>}
          {attempt.counts && !datedFrom && <Badge>{t("Counts")}</Badge>}
        </span>
      </td>
      <td class="number">{isGraded(attempt) && scoreText(attempt.score, attempt.max_score)}</td>
    </>
  );
}

export function AttemptHeadings() {
  return (
    <>
      <th class="number">{t("Time")}</th>
      <th>{t("Verdict")}</th>
      <th class="number">{t("Score")}</th>
    </>
  );
}

interface AttemptDialogProps {
  title: string;
  path: string;
  attempt: Attempt;
  action?: (stored: StoredAttempt) => ComponentChildren;
  onClose: () => void;
}

export function AttemptDialog({ title, path, attempt, action, onClose }: AttemptDialogProps) {
  const fetched = useFetched<StoredAttempt>(path, `${attempt.verdict} ${attempt.score}`);
  const stored = fetched.value;
  const fileName = useFileName(stored?.language ?? "");
  return (
    <Dialog isWide title={title} onClose={onClose}>
      {!stored && <Awaiting {...fetched} />}
      {stored?.result && <Grade result={stored.result} />}
      {stored && !stored.result && <Notice>{stored.failure || t("Not graded yet")}</Notice>}
      {stored && <CodeView fileName={fileName} text={stored.source} />}
      {stored && action && <div class="row end">{action(stored)}</div>}
    </Dialog>
  );
}
