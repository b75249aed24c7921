import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../core/api";
import { hrefOf, useFetched } from "../core/hooks";
import { useKept, useKeptScroll } from "../core/kept";
import { serverNow } from "../core/live";
import { dateText, numberText, t } from "../core/words";
import { Awaiting, Badge, Empty, Notice } from "../parts/basics";
import { Confirm } from "../parts/dialog";
import { Frame } from "../parts/frame";
import { Icon } from "../parts/icon";
import type { HomeListing, ListedProblem, ListedSession } from "../types";
import { AddFolder } from "./add_folder";
import { AddProblem } from "./add_problem";
import { ProblemList } from "./problem_list";
import { Few, RetriesCard, SolvedCard } from "./progress";
import { StartTest } from "./start_test";

const ASK_MS = 3000;

function SessionLink({ session, problems }: { session: ListedSession; problems: Map<string, ListedProblem> }) {
  const titles = session.problems.map(({ id, key }) => problems.get(key)?.title ?? id);
  const total = session.problems.reduce((sum, { best }) => sum + (best?.score ?? 0), 0);
  const isRunning = !session.is_finished && serverNow() < session.began_at + session.minutes * 60;
  return (
    <a class="session" href={hrefOf(session.is_finished ? "review" : "test", session.key)} title={session.name}>
      <strong>{titles.join(", ")}</strong>
      <span class="row">
        <span class="faint">{dateText(session.began_at)}</span>
        <span class="push">
          {session.is_finished ? (
            t("{0} points", numberText(total))
          ) : (
            <Badge tone={isRunning ? "good" : "caution"}>{isRunning ? t("In progress") : t("Time is up")}</Badge>
          )}
        </span>
      </span>
    </a>
  );
}

function Listing({ listing, reload }: { listing: HomeListing; reload: () => void }) {
  const { problems, sessions, progress } = listing;
  const byKey = useMemo(() => new Map(problems.map((problem) => [problem.key, problem])), [problems]);
  const [ticked, setTicked] = useKept<string[]>("ticked", []);
  const [dialog, setDialog] = useState<"test" | "problem" | "folder">();
  const [removed, setRemoved] = useState<ListedProblem>();
  useKeptScroll("home", "main");
  const close = () => setDialog(undefined);
  const practise = (key: string) => void (location.hash = hrefOf("problem", key));
  const chosen = ticked.flatMap((key) => byKey.get(key) ?? []);
  return (
    <div class="sheet stack roomy">
      <div class="row wraps">
        <div class="grow">
          <h1>{t("Practice")}</h1>
          <p class="faint">{t("Tests and added problems are kept in {0}", listing.folder)}</p>
        </div>
        <button onClick={() => setDialog("folder")}>
          <Icon name="plus" />
          {t("Add a folder")}
        </button>
        <button onClick={() => setDialog("problem")}>
          <Icon name="plus" />
          {t("Add a problem")}
        </button>
        <button class="primary" onClick={() => setDialog("test")}>
          {t("Start a timed test")}
          {chosen.length > 0 && ` (${chosen.length})`}
        </button>
      </div>
      {listing.faults.map((fault) => (
        <Notice tone="caution">{fault}</Notice>
      ))}
      <div class="columns">
        <ProblemList
          problems={problems}
          ticked={ticked}
          onTick={setTicked}

          onRemove={setRemoved}
        />
        <div class="stack roomy">
          <section class="card stack">
            <h2>{t("Timed tests")}</h2>
            {sessions.length === 0 && (
              <Empty title={t("No tests yet")}>{t("Tick some problems, or have them drawn by level.")}</Empty>
            )}
            <Few
              items={sessions}
              show={(session) => <SessionLink key={session.key} session={session} problems={byKey} />}
            />
          </section>
          <RetriesCard progress={progress} problems={byKey} />
          <SolvedCard progress={progress} />
        </div>
      </div>
      {dialog === "test" && (
        <StartTest chosen={chosen} all={problems.filter(({ is_package }) => is_package)} onClose={close} />
      )}
      {dialog === "problem" && <AddProblem onAdded={reload} onPractise={practise} onClose={close} />}
      {dialog === "folder" && <AddFolder onAdded={reload} onClose={close} />}
      {removed && (
        <Confirm
          title={t("Remove {0}", removed.title)}
          verb={t("Remove")}
          act={() => call("DELETE", `/problems/${encodeURIComponent(removed.key)}`).then(reload)}
          onClose={() => setRemoved(undefined)}
        >
          <p>{t("Its folder moves to problems/.removed, and your code stays where it is.")}</p>
        </Confirm>
      )}
    </div>
  );
}

export function Home() {
  const fetched = useFetched<HomeListing>("/home");
  const { value, error, reload } = fetched;
  // Something may have been imported in a terminal meanwhile.
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, [reload]);
  // Home has no stream whose end would tell that the server has gone.
  const { error: trouble, reload: ask } = useFetched("/whoami");
  useEffect(() => {
    const timer = setInterval(ask, ASK_MS);
    return () => clearInterval(timer);
  }, [ask]);
  return (
    <Frame title={t("Practice")} home={hrefOf()} trouble={value && (trouble ?? error)}>
      {value ? <Listing listing={value} reload={reload} /> : <Awaiting {...fetched} />}
    </Frame>
  );
}
