import { problemPath } from "../core/api";
import { useFetched } from "../core/hooks";
import { keep, useKept, useKeptScroll } from "../core/kept";
import { clockText, scoreText, t } from "../core/words";
import { Awaiting, Busy, Empty, Figures } from "../parts/basics";
import { CodeView, useFileName } from "../parts/code";
import { Tabs } from "../parts/tabs";
import { Drawn } from "../parts/texts";
import type { Attempt, ProblemBrief, Progress, Review } from "../types";
import { Findings, type Place, progressText } from "./findings";
import { Headline, VerdictIcon } from "./grade";

function ProblemReview({ place, href, review }: { place: Place; href: string; review: Review }) {
  useKeptScroll(`${place.test}/review ${place.problem.id}`, "main");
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
          <a class="push" href={href}>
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

interface ReviewProps {
  test: string;
  problems: ProblemBrief[];
  attempts: Attempt[];
  progress: Progress[];
  editorHref: (problem: string) => string;
}

export function ReviewView({ test, problems, attempts, progress, editorHref }: ReviewProps) {
  const fetched = useFetched<Review>(`${test}/review`);
  const [chosen, setChosen] = useKept(`${test}/review`, "");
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
  const showCases = () => {
    keep(`${problemPath(test, problem.id)} tab`, "cases");
    location.hash = editorHref(problem.id);
  };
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
      <ProblemReview
        key={problem.id}
        place={{ test, problem, showCases }}
        href={editorHref(problem.id)}
        review={review}
      />
    </div>
  );
}
