import { useState } from "preact/hooks";
import { meaningOf, t, usageText } from "../core/words";
import { Empty, Notice, toneOf } from "../parts/basics";
import { Tabs } from "../parts/tabs";
import { Drawn } from "../parts/texts";
import type { CaseResult, Tried } from "../types";
import { caseTitle, hasFailed, VerdictIcon } from "./grade";

/** What Run gave: the samples and one's own cases, one at a time. */
export function TriedView({ tried }: { tried: Tried }) {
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
      <Drawn html={result.html.remarks} />
      {faults.map((fault) => (
        <Notice tone="caution">
          {t("Not run")}: {fault}
        </Notice>
      ))}
      {shown && <Tabs look="pills" label={t("Cases")} tabs={tabs} chosen={shown.name} onChoose={setChosen} />}
      {shown?.verdict === "SKIP" && <p class="faint">{t("Not run, since an earlier case ran out of time.")}</p>}
      {shown && isUnjudged(shown) && <p class="faint">{t("It ran to its end. There is no answer to compare with.")}</p>}
      <Drawn html={shown?.html} />
    </div>
  );
}
