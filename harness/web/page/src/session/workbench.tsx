// The test itself: the statement, the editor, and what came of running the code.

import { useCallback, useEffect, useState } from "preact/hooks";
import { call, problemPath } from "../core/api";
import { useMedia } from "../core/hooks";
import { useKept } from "../core/kept";
import { t } from "../core/words";
import { Badge, LanguagePicker } from "../parts/basics";
import { NavLink } from "../parts/frame";
import { Icon } from "../parts/icon";
import { Split } from "../parts/split";
import { Tabs } from "../parts/tabs";
import { isGraded, solves } from "../results/attempts";
import type { Attempt, SessionState, Problem, ProblemBrief, Progress, Result, StoredAttempt } from "../types";
import { OwnCases } from "./cases";
import { draftAt } from "./draft";
import type { Marks } from "./editor";
import { faultsIn } from "./faults";
import { Game } from "./game";
import { History } from "./history";
import type { Judging } from "./judging";
import { useLanguage } from "./language";
import { OutcomeView } from "./outcome";
import { MOD, ShortcutList, useShortcuts } from "./shortcuts";
import { Solution } from "./solution";
import { Statement } from "./statement";

type Tab = "result" | "cases" | "attempts" | "game";

interface LinksProps {
  problems: ProblemBrief[];
  attempts: Attempt[];
  current?: string;
  hrefOf: (problem: string) => string;
}

export function ProblemLinks({ problems, attempts, current, hrefOf }: LinksProps) {
  const status = (problem: ProblemBrief) => {
    const graded = attempts.filter((attempt) => attempt.problem === problem.id && isGraded(attempt));
    if (graded.some((attempt) => solves(attempt, problem)))
      return (
        <span class="tint good" role="img" aria-label={t("Solved")}>
          <Icon name="check" />
        </span>
      );
    if (graded.some(({ verdict, late }) => verdict === "AC" && late)) return <Badge tone="caution">{t("Late")}</Badge>;
    return (
      graded.length > 0 && (
        <span class="tint bad" role="img" aria-label={t("Failed")}>
          <Icon name="cross" />
        </span>
      )
    );
  };
  return (
    <>
      {problems.map((problem) => (
        <NavLink key={problem.id} href={hrefOf(problem.id)} isHere={problem.id === current}>
          {problem.title}
          {status(problem)}
        </NavLink>
      ))}
    </>
  );
}

interface WorkbenchProps {
  test: string;
  problem: Problem;
  problems: Problem[];
  hrefOf: (problem: string) => string;
  state: SessionState;
  progress: Progress[];
  judging: Judging;
  allows: { submit: boolean; model: boolean; game: boolean };
  /** Gives the learner's submissions to the site. */
  historyPath?: string;
  /** Unset where a statement may not be pasted. */
  onPasted?: () => void;
}

export function Workbench(props: WorkbenchProps) {
  const { test, problem, problems, hrefOf, state, progress, judging, allows } = props;
  const path = problemPath(test, problem.id);
  const files = state.files[problem.id];
  const [language, setLanguage] = useLanguage(path, problem, files?.language ?? "");
  const [tab, setTab] = useKept<Tab>(`${path} tab`, "result");
  const [marks, setMarks] = useState<Marks>();
  const [showsKeys, setShowsKeys] = useState(false);
  const isNarrow = useMedia("(max-width: 860px)");
  const draft = draftAt(`${path}/solutions/${language}`);
  const version = files?.solutions[language] ?? "";
  useEffect(() => draft.notice(version), [draft, version]);

  const attempts = state.attempts.filter((attempt) => attempt.problem === problem.id);
  const [earlier] = useState(attempts.at(-1)?.number);
  const outcome =
    judging.outcomes.get(problem.id) ?? (earlier ? { kind: "submitted" as const, number: earlier } : undefined);
  const isRunning = outcome?.kind === "running";
  const isWorking = isRunning || state.activities.some((activity) => activity.problem === problem.id);
  const mark = useCallback((text: string, result: Result) => setMarks({ text, faults: faultsIn(result) }), []);
  const goBy = (step: number) => {
    location.hash = hrefOf((problems.at((problems.indexOf(problem) + step) % problems.length) ?? problem).id);
  };
  const actions = {
    run: () => {
      if (!draft.isLoaded) return;
      const { text } = draft;
      setTab("result");
      void judging.run(problem.id, { language, text }, (tried) => mark(text, tried.result));
    },
    submit: () => {
      if (!draft.isLoaded || !allows.submit || outcome?.kind === "sending") return;
      setTab("result");
      void judging.submit(problem.id, { language, text: draft.text });
    },
    // If the server is gone, the banner says so already.
    stop: () => void (isRunning ? call("DELETE", `${test}/run`) : call("POST", `${path}/stop`)).catch(() => undefined),
    save: () => void draft.save(),
    editor: () => document.querySelector<HTMLElement>(".editor .cm-content")?.focus(),
    previous: () => goBy(-1),
    next: () => goBy(1),
    keys: () => setShowsKeys(true),
  };
  useShortcuts(actions);
  const restore = (stored: Pick<StoredAttempt, "language" | "source">) => {
    const target = draftAt(`${path}/solutions/${stored.language}`);
    setLanguage(stored.language);
    void target.save().then(() => target.isLoaded && target.replace(stored.source));
  };

  const tabs = [
    { key: "result" as const, title: t("Result") },
    { key: "cases" as const, title: t("My cases") },
    {
      key: "attempts" as const,
      title: (
        <>
          {t("Attempts")}
          {attempts.length > 0 && <Badge>{attempts.length}</Badge>}
        </>
      ),
    },
    ...(allows.game && problem.is_interactive ? [{ key: "game" as const, title: t("Play") }] : []),
  ];
  const picker = <LanguagePicker value={language} allowed={problem.languages} onChange={setLanguage} />;
  return (
    <Split
      name="statement"
      label={t("Size of the statement")}
      direction={isNarrow ? "down" : "across"}
      percent={isNarrow ? 30 : 42}
    >
      <Statement path={path} problem={problem} onPasted={props.onPasted} />
      <Split name="editor" label={t("Size of the editor")} direction="down" percent={52}>
        <Solution draft={draft} marks={marks} picker={picker} onShowKeys={actions.keys} />
        <section class="panel console" aria-label={t("Result")}>
          <div class="toolbar">
            <Tabs label={t("Result")} tabs={tabs} chosen={tab} onChoose={setTab} />
            <div class="row push">
              {isWorking && (
                <button title="Alt+X" onClick={actions.stop}>
                  <Icon name="stop" />
                  {t("Stop")}
                </button>
              )}
              <button title={`${MOD}+Enter`} onClick={actions.run}>
                <Icon name="run" />
                {t("Run")}
              </button>
              <button class="primary" title={`${MOD}+Shift+Enter`} disabled={!allows.submit} onClick={actions.submit}>
                {t("Submit")}
              </button>
            </div>
          </div>
          <div class="panel-body" role="tabpanel" tabIndex={0}>
            {tab === "result" && (
              <OutcomeView
                outcome={outcome}
                place={{ test, problem, showCases: () => setTab("cases") }}
                state={state}
                progress={progress}
                onGraded={mark}
              />
            )}
            {tab === "cases" && (
              <OwnCases path={path} problem={problem} hasModel={allows.model} version={files?.cases ?? ""} />
            )}
            {tab === "attempts" && (
              <History test={test} state={state} attempts={attempts} sitePath={props.historyPath} onRestore={restore} />
            )}
            {tabs.some(({ key }) => key === "game") && (
              <div hidden={tab !== "game"}>
                <Game path={`${path}/game`} problem={problem} />
              </div>
            )}
          </div>
          {showsKeys && <ShortcutList onClose={() => setShowsKeys(false)} />}
        </section>
      </Split>
    </Split>
  );
}
