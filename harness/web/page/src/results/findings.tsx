// What a review found: the smallest counterexample, the failed cases, and the figures.

import { useState } from "preact/hooks";
import { call, problemPath } from "../core/api";
import { useAction } from "../core/hooks";
import { numberText, t } from "../core/words";
import { Failure, VerdictBadge } from "../parts/basics";
import { Icon } from "../parts/icon";
import { Drawn } from "../parts/texts";
import type { Evidence, ProblemBrief, Progress, Result } from "../types";
import { Failures, hasFailed } from "./grade";

export interface Place {
  test: string;
  problem: ProblemBrief;
  /** Goes to the problem's editor, with its own cases in sight. */
  showCases: () => void;
}

function AddAsCase({ place, evidence }: { place: Place; evidence: Evidence }) {
  const action = useAction();
  const [isAdded, setAdded] = useState(false);
  const { input } = evidence;
  if (input === undefined || evidence.input_is_cut || input.endsWith("…")) return null;
  // Where there is no model to answer it, only the stored answer can.
  const answer = evidence.expected && !evidence.expected.endsWith("…") ? evidence.expected : null;
  const add = () => call("POST", `${problemPath(place.test, place.problem.id)}/cases`, { input, answer });
  return (
    <div class="row after">
      <button onClick={() => action.perform(() => add().then(() => setAdded(true)))}>
        <Icon name={isAdded ? "check" : "plus"} />
        {isAdded ? t("Added") : t("Add as a case")}
      </button>
      {isAdded && (
        <button class="link" onClick={place.showCases}>
          {t("Try it in the editor")}
        </button>
      )}
      <Failure error={action.error} />
    </div>
  );
}

export function Findings({ place, result }: { place: Place; result: Result }) {
  const { sweep } = result;
  const smallest = sweep?.counterexamples[0];
  const difference = sweep?.differences?.[0];
  return (
    <>
      {smallest && (
        <section class="card stack counterexample">
          <h2 class="row">
            {t("Smallest counterexample")} <VerdictBadge verdict={smallest.verdict} />
          </h2>
          <Drawn html={smallest.html} />
          {sweep.shrinking && <p class="faint">{sweep.shrinking}</p>}
          <AddAsCase place={place} evidence={smallest} />
        </section>
      )}
      {difference && (
        <section class="card stack difference">
          <h2>{t("A difference to look at")}</h2>
          <p class="faint">{sweep.caveats?.at(-1)}</p>
          <Drawn html={difference.html} />
        </section>
      )}
      {result.verdict !== "CE" && result.cases.some((test) => hasFailed(test) && test.input !== undefined) && (
        <section class="card stack">
          <h2>{t("Failed cases")}</h2>
          <Failures
            result={result}
            action={(test) => !test.name.startsWith("sample/") && <AddAsCase place={place} evidence={test} />}
          />
        </section>
      )}
      {result.html.figures && (
        <section class="card stack">
          <h2>{t("Beyond the tests")}</h2>
          <Drawn html={result.html.figures} />
        </section>
      )}
    </>
  );
}

export function progressText(progress?: Progress): string {
  const [done, total] = [numberText(progress?.done ?? 0), numberText(progress?.total ?? 0)];
  if (progress?.type === "case") return t("Grading: {0} of {1} cases", done, total);
  if (progress?.type === "sweep") return t("Trying inputs: {0} of {1}", done, total);
  if (progress?.type === "search") return t("Looking for a counterexample: {0} inputs tried", done);
  return t("Making the review…");
}
