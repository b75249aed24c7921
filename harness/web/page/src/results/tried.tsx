import { useState } from "preact/hooks";
import { meaningOf, t, usageText } from "../core/words";
import { Empty, Notice, toneOf } from "../parts/basics";
import { Tabs } from "../parts/tabs";
import type { CaseResult, ProblemBrief, Tried } from "../types";
import { EvidenceView } from "./evidence";
import { caseTitle, hasFailed, Notes, Obstacle, VerdictIcon } from "./grade";

/** What Run gave: the samples and one's own cases, one at a time. */
export function TriedView({ tried, problem }: { tried: Tried; problem: ProblemBrief }) {
  const { result, faults, unjudged } = tried;
  const [chosen, setChosen] = useState("");
  const cases = result.verdict === "CE" ? [] : result.cases;
  const shown = cases.find(({ name }) => name === chosen) ?? cases.find(hasFailed) ?? cases[0];
  // A case that only ran is no pass.
  const isUnjudged = ({ name, verdict }: CaseResult) => verdict === "AC" && unjudged.includes(name);
  const judged = cases.filter((test) => !isUnjudged(test));
  const tabs = cases.map((test) => ({
    key: test.name,
    title: (
      <>
        {!isUnjudged(test) && <VerdictIcon verdict={test.verdict} />}
        {caseTitle(test.name)}
      </>
    ),
  }));
  const passedText = judged.length > 0 ? t("Passed") : t("Ran");
  if (result.verdict === "AC" && cases.length === 0 && faults.length === 0)
    return (
      <Empty title={t("There is nothing to run")}>{t("This problem has no samples. Add a case of your own.")}</Empty>
    );
  return (
    <div class="stack">
      <div class="row headline" role="status">
        {(cases.length > 0 || result.verdict !== "AC") && (
          <strong class={`tint ${toneOf(result.verdict)}`}>
            {result.verdict === "AC" ? passedText : meaningOf(result.verdict)}
          </strong>
        )}
        {judged.length > 0 &&
          t("{0} of {1} passed", judged.filter(({ verdict }) => verdict === "AC").length, judged.length)}
        {shown && shown.verdict !== "SKIP" && (
          <span class="faint push">{usageText(shown.cpu_ms, shown.memory_kib)}</span>
        )}
      </div>
      <Obstacle result={result} />
      {faults.map((fault) => (
        <Notice tone="caution">
          {t("Not run")}: {fault}
        </Notice>
      ))}
      <Notes result={result} />
      {shown && <Tabs look="pills" label={t("Cases")} tabs={tabs} chosen={shown.name} onChoose={setChosen} />}
      {shown?.verdict === "SKIP" && <p class="faint">{t("Not run, since an earlier case ran out of time.")}</p>}
      {shown && <EvidenceView evidence={shown} problem={problem} isUnjudged={unjudged.includes(shown.name)} />}
    </div>
  );
}
