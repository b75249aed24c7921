import { useState } from "preact/hooks";
import { call, problemPath } from "../core/api";
import { useAction, useFetched } from "../core/hooks";
import { clockText, numberText, scoreText, t } from "../core/words";
import { Awaiting, Busy, Empty, Failure, Figures, VerdictBadge } from "../parts/basics";
import { CodeView, useFileName } from "../parts/code";
import { Icon } from "../parts/icon";
import { Tabs } from "../parts/tabs";
import { Drawn } from "../parts/texts";
import type { Attempt, Evidence, ProblemBrief, Progress, Result, Review } from "../types";
import { Failures, hasFailed, Headline, VerdictIcon } from "./grade";

interface Place {
  test: string;
  problem: ProblemBrief;
  /** Of the problem's editor. */
  href: string;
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
      {isAdded && <a href={place.href}>{t("Try it in the editor")}</a>}
      <Failure error={action.error} />
    </div>
  );
}

function Findings({ place, result }: { place: Place; result: Result }) {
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

function ProblemReview({ place, review }: { place: Place; review: Review }) {
  const result = review.results.find(({ problem }) => problem === place.problem.id);
  const model = review.models.find(({ problem }) => problem === place.problem.id);
  const fileName = useFileName(result?.language ?? "");
  return (
    <>
      <section class="card stack">
        {!result && <Empty title={t("No attempt counts")}>{t("Nothing was graded for this problem in time.")}</Empty>}
        {result && (
          <>
            <Headline result={result} />
            <Drawn html={result.html.remarks + result.html.groups} />
          </>
        )}
      </section>
      {result && <Findings place={place} result={result} />}
      <section class="card stack">
        <h2 class="row">
          {t("Code")}
          <a class="push" href={place.href}>
            {t("Back to the editor")}
          </a>
        </h2>
        <div class="pair">
          {result?.source && (
            <div class="block">
              <span class="label">{t("Yours")}</span>
              <CodeView fileName={fileName} text={result.source} />
            </div>
          )}
          <div class="block">
            <span class="label">
              {t("Model")} {model?.name && `· ${model.name}`}
            </span>
            {model?.source ? (
              <CodeView fileName={model.name} text={model.source} />
            ) : (
              <Empty title={t("This problem has no model")} />
            )}
          </div>
        </div>
      </section>
    </>
  );
}

function progressText(progress?: Progress): string {
  const [done, total] = [numberText(progress?.done ?? 0), numberText(progress?.total ?? 0)];
  if (progress?.type === "case") return t("Grading: {0} of {1} cases", done, total);
  if (progress?.type === "sweep") return t("Trying inputs: {0} of {1}", done, total);
  if (progress?.type === "search") return t("Looking for a counterexample: {0} inputs tried", done);
  return t("Making the review…");
}

interface ReviewProps {
  test: string;
  problems: ProblemBrief[];
  attempts: Attempt[];
  progress: Progress[];
  editorHref: (problem: string) => string;
}

export function ReviewView({ test, problems, attempts, progress, editorHref }: ReviewProps) {
  const fetched = useFetched<Review>(`${test}/review`);
  const [chosen, setChosen] = useState("");
  const review = fetched.value;
  const problem = problems.find(({ id }) => id === chosen) ?? problems[0];
  if (fetched.error && !review) return <Awaiting {...fetched} />;
  if (!review || !problem)
    return (
      <div class="awaiting">
        <Busy>{progressText(progress.at(-1))}</Busy>
      </div>
    );

  const total = review.results.reduce((sum, { score }) => sum + score, 0);
  const most = problems.reduce((sum, { max_score }) => sum + (max_score ?? Infinity), 0);
  const tabs = problems.map(({ id, title }) => {
    const verdict = review.results.find((result) => result.problem === id)?.verdict ?? "SKIP";
    return {
      key: id,
      title: (
        <>
          <VerdictIcon verdict={verdict} />
          {title}
        </>
      ),
    };
  });
  const figures = [
    [t("Score"), scoreText(total, Number.isFinite(most) ? most : null)],
    [t("Solved"), scoreText(review.results.filter(({ verdict }) => verdict === "AC").length, problems.length)],
    [t("Time used"), clockText(review.used_seconds)],
    [t("Attempts"), attempts.filter(({ late }) => !late).length],
  ];
  return (
    <div class="sheet stack roomy">
      <h1>{t("Review")}</h1>
      <Figures figures={figures} />
      <Tabs label={t("Problems")} tabs={tabs} chosen={problem.id} onChoose={setChosen} />
      <ProblemReview key={problem.id} place={{ test, problem, href: editorHref(problem.id) }} review={review} />
    </div>
  );
}
