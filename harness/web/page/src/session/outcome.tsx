// What came of the last Run or Submit on a problem.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type ApiError, call } from "../core/api";
import { useAction, useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, Badge, Busy, Empty, Failure, Notice } from "../parts/basics";
import { Drawn } from "../parts/texts";
import { Findings, type Place, progressText } from "../results/findings";
import { Grade, Grading, Headline } from "../results/grade";
import { TriedView } from "../results/tried";
import type { SessionState, Progress, Result, StoredAttempt, Tried } from "../types";
import { MOD } from "./shortcuts";

export type Outcome =
  | { kind: "running" | "sending" }
  | { kind: "failed"; error: ApiError }
  | { kind: "ran"; tried: Tried }
  | { kind: "submitted"; number: number };

interface Surroundings {
  place: Place;
  state: SessionState;
  progress: Progress[];
  onGraded: (text: string, result: Result) => void;
}

interface ReviewedProps extends Surroundings {
  number: number;
  source: string;
  result: Result;
  children: ComponentChildren;
}

/** With no clock nothing need be hidden, so the grade goes on to a counterexample and its cause. */
function Reviewed({ place, progress, onGraded, number, source, result, children }: ReviewedProps) {
  const fetched = useFetched<Result>(`${place.test}/attempts/${number}/review`);
  const reviewed = fetched.value;
  useEffect(() => {
    if (reviewed) onGraded(source, reviewed);
  }, [source, reviewed, onGraded]);
  if (reviewed)
    return (
      <div class="stack reviewed">
        <Headline result={reviewed}>{children}</Headline>
        <Drawn html={reviewed.html.remarks} />
        <Findings place={place} result={reviewed} />
        <Drawn html={reviewed.html.groups} />
      </div>
    );
  const latest = progress.findLast(({ type }) => type !== "case");
  return (
    <div class="stack">
      <Headline result={result}>{children}</Headline>
      {fetched.error ? <Failure error={fetched.error} retry={fetched.reload} /> : <Busy>{progressText(latest)}</Busy>}
      <Drawn html={result.html.remarks + result.html.groups} />
    </div>
  );
}

function Submitted(props: Surroundings & { number: number }) {
  const { place, state, progress, onGraded, number } = props;
  const { test } = place;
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
    const badges = (
      <>
        <Badge>{t("Attempt {0}", number)}</Badge>
        {attempt.late && <Badge tone="caution">{t("Late, so it does not count")}</Badge>}
        {attempt.refuted && state.is_timed && <Badge tone="bad">{t("The review found an input that it fails")}</Badge>}
      </>
    );
    return state.is_timed || stored.result.verdict === "CE" ? (
      <Grade result={stored.result}>{badges}</Grade>
    ) : (
      <Reviewed {...props} source={stored.source} result={stored.result}>
        {badges}
      </Reviewed>
    );
  }
  const again = (
    <button onClick={() => action.perform(() => call("POST", `${test}/grade`, { number }))}>{t("Grade it now")}</button>
  );
  return (
    <div class="stack">
      <Notice
        tone={attempt.verdict === "JE" ? "caution" : "plain"}
        actions={(attempt.verdict !== "JE" || stored.failure) && again}
      >
        {attempt.verdict === "JE"
          ? t("The judge could not grade attempt {0}. That is not your fault, and the attempt is kept.", number)
          : state.is_timed
            ? t("Grading was stopped. Attempt {0} is kept, and is graded when the test ends.", number)
            : t("Grading was stopped. Attempt {0} is kept.", number)}
        {stored.failure && <p>{stored.failure}</p>}
      </Notice>
      <Failure error={action.error} />
    </div>
  );
}

export function OutcomeView({ outcome, ...around }: Surroundings & { outcome?: Outcome }) {
  switch (outcome?.kind) {
    case "running":
      return (
        <Busy>
          {t("Running…")}
          {!around.place.problem.has_hidden_tests && around.place.problem.id.includes(":") && (
            <small>{t("A problem's first run makes its tests, which can take a minute.")}</small>
          )}
        </Busy>
      );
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
