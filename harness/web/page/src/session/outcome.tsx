// What came of the last Run or Submit on a problem.

import { useEffect } from "preact/hooks";
import { type ApiError, call } from "../core/api";
import { useAction, useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, Badge, Busy, Empty, Failure, Notice } from "../parts/basics";
import { Grade, Grading } from "../results/grade";
import { TriedView } from "../results/tried";
import type { SessionState, Progress, Result, StoredAttempt, Tried } from "../types";
import { MOD } from "./shortcuts";

export type Outcome =
  | { kind: "running" | "sending" }
  | { kind: "failed"; error: ApiError }
  | { kind: "ran"; tried: Tried }
  | { kind: "submitted"; number: number };

interface Surroundings {
  test: string;
  state: SessionState;
  progress: Progress[];
  onGraded: (text: string, result: Result) => void;
}

function Submitted({ test, state, progress, onGraded, number }: Surroundings & { number: number }) {
  const attempt = state.attempts.find((one) => one.number === number);
  const isQueued = state.activities.some((activity) => activity.attempt === number);
  const isSettled = attempt !== undefined && (attempt.verdict !== "SKIP" || !isQueued);
  const fetched = useFetched<StoredAttempt>(
    isSettled ? `${test}/attempts/${number}` : null,
    `${attempt?.verdict} ${attempt?.score}`,
  );
  const stored = fetched.value;
  const action = useAction();
  useEffect(() => {
    if (stored?.result) onGraded(stored.source, stored.result);
  }, [stored, onGraded]);

  if (fetched.error && !stored) return <Awaiting {...fetched} />;
  if (!attempt || !isSettled || !stored || (!stored.result && attempt.verdict !== "SKIP" && attempt.verdict !== "JE"))
    return (
      <Grading progress={progress.filter(({ type, activity }) => type === "case" && activity.attempt === number)} />
    );
  if (stored.result) {
    return (
      <Grade result={stored.result}>
        <Badge>{t("Attempt {0}", number)}</Badge>
        {attempt.late && <Badge tone="caution">{t("Late, so it does not count")}</Badge>}
      </Grade>
    );
  }
  const again = (
    <button onClick={() => action.perform(() => call("POST", `${test}/grade`))}>{t("Grade it now")}</button>
  );
  return (
    <div class="stack">
      <Notice
        tone={attempt.verdict === "JE" ? "caution" : "plain"}
        actions={(attempt.verdict !== "JE" || stored.failure) && again}
      >
        {attempt.verdict === "JE"
          ? t("The judge could not grade attempt {0}. That is not your fault, and the attempt is kept.", number)
          : t("Grading was stopped. Attempt {0} is kept, and is graded when the test ends.", number)}
        {stored.failure && <p>{stored.failure}</p>}
      </Notice>
      <Failure error={action.error} />
    </div>
  );
}

export function OutcomeView({ outcome, ...around }: Surroundings & { outcome?: Outcome }) {
  switch (outcome?.kind) {
    case "running":
      return <Busy>{t("Running…")}</Busy>;
    case "sending":
      return <Busy>{t("Sending…")}</Busy>;
    case "failed":
      return <Failure error={outcome.error} />;
    case "ran":
      return <TriedView tried={outcome.tried} />;
    case "submitted":
      return <Submitted key={outcome.number} {...around} number={outcome.number} />;
    default:
      return (
        <Empty title={t("Nothing has been run yet")}>
          {t("Run ({0}) tries the samples and your own cases. Submit grades on the hidden tests.", `${MOD}+Enter`)}
        </Empty>
      );
  }
}
