import { useEffect, useState } from "preact/hooks";
import { hrefOf, useFetched } from "../core/hooks";
import { serverNow } from "../core/live";
import { dateText, numberText, t } from "../core/words";
import { Awaiting, Badge, Empty, Notice } from "../parts/basics";
import { Frame } from "../parts/frame";
import { Icon } from "../parts/icon";
import type { HomeListing, ListedProblem, ListedSession } from "../types";
import { AddProblem } from "./add_problem";
import { ProblemList } from "./problem_list";
import { StartTest } from "./start_test";

const ASK_MS = 3000;

function SessionLink({ session, problems }: { session: ListedSession; problems: ListedProblem[] }) {
  const titles = session.problems.map(({ id, key }) => problems.find((problem) => problem.key === key)?.title ?? id);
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
  const { problems, sessions } = listing;
  const [ticked, setTicked] = useState<string[]>([]);
  const [starting, setStarting] = useState<string[]>();
  const [isAdding, setAdding] = useState(false);
  const practise = (key: string) => {
    setAdding(false);
    setStarting([key]);
  };
  const chosen = (starting ?? []).flatMap((key) => problems.find((problem) => problem.key === key) ?? []);
  return (
    <div class="sheet stack roomy">
      <div class="row wraps">
        <div class="grow">
          <h1>{t("Practice")}</h1>
          <p class="faint">{t("Your work is kept in {0}", listing.folder)}</p>
        </div>
        <button onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {t("Add a problem")}
        </button>
        <button class="primary" onClick={() => setStarting(ticked)}>
          {t("Start a timed test")}
          {ticked.length > 0 && ` (${ticked.length})`}
        </button>
      </div>
      {listing.faults.map((fault) => (
        <Notice tone="caution">{fault}</Notice>
      ))}
      <div class="columns">
        <ProblemList problems={problems} ticked={ticked} onTick={setTicked} onPractise={practise} />
        <section class="card stack">
          <h2>{t("Sessions")}</h2>
          {sessions.length === 0 && (
            <Empty title={t("No sessions yet")}>{t("Pick a problem, or start a timed test.")}</Empty>
          )}
          <div>
            {sessions.map((session) => (
              <SessionLink key={session.key} session={session} problems={problems} />
            ))}
          </div>
        </section>
      </div>
      {starting?.length === chosen.length && (
        <StartTest chosen={chosen} all={problems} onClose={() => setStarting(undefined)} />
      )}
      {isAdding && <AddProblem onAdded={reload} onPractise={practise} onClose={() => setAdding(false)} />}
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
