import { useState } from "preact/hooks";
import { useKept } from "../core/kept";
import { useLive } from "../core/live";
import { numberText, t } from "../core/words";
import { Awaiting, Badge, Notice } from "../parts/basics";
import { Clock, Frame } from "../parts/frame";
import { Tabs } from "../parts/tabs";
import type { HostState } from "../types";
import { AnnounceCard, FailedAttempts, GradebookCard, LinkCard, PhaseButtons } from "./host_controls";
import { AllAttempts, Participants } from "./host_lists";
import { Scoreboard } from "./scoreboard";

export function Host() {
  const { state, error } = useLive<HostState>("/host/events");
  const [tab, setTab] = useState<"scoreboard" | "attempts" | "participants">("scoreboard");
  const [hasStayed, setStayed] = useKept("stayed host", false);
  if (!state)
    return (
      <Frame title={t("Host")}>
        <Awaiting error={error} />
      </Frame>
    );

  const { phase } = state;
  const heading = {
    waiting: t("Ready to start"),
    running: t("The test is running"),
    ended: t("The test has ended"),
    review: t("The review is open"),
  }[phase];
  const minutes = phase === "waiting" ? state.minutes : Math.ceil((state.ends_at - state.began_at) / 60 - 1e-6);
  const tabs = [
    { key: "scoreboard" as const, title: t("Scoreboard") },
    {
      key: "attempts" as const,
      title: (
        <>
          {t("Attempts")}
          <Badge>{state.attempts}</Badge>
        </>
      ),
    },
    {
      key: "participants" as const,
      title: (
        <>
          {t("Participants")}
          <Badge>{state.participants.filter(({ is_removed }) => !is_removed).length}</Badge>
        </>
      ),
    },
  ];
  return (
    <Frame
      title={t("Host")}
      navigation={<Badge>{t("Host")}</Badge>}
      trouble={error}
      notices={
        hasStayed && (
          <Notice actions={<button onClick={() => setStayed(false)}>{t("OK")}</button>}>
            {t("That link is for participants, and this tab stays the host's. To take part, open it in another tab.")}
          </Notice>
        )
      }
      controls={phase !== "waiting" && <Clock endsAt={state.ends_at} isOver={phase !== "running"} />}
    >
      <div class="sheet stack roomy">
        <div class="row wraps">
          <div class="grow">
            <h1>{heading}</h1>
            <p class="faint">
              {t("{0} min", numberText(minutes))} · {state.problems.map(({ title }) => title).join(", ")}
              {state.ungraded > 0 && ` · ${t("Attempts still to grade: {0}", state.ungraded)}`}
            </p>
          </div>
          <PhaseButtons state={state} />
        </div>
        {state.failed > 0 && <FailedAttempts count={state.failed} />}
        <div class="columns">
          <section class="card stack">
            <Tabs label={t("Host")} tabs={tabs} chosen={tab} onChoose={setTab} />
            {tab === "scoreboard" && <Scoreboard problems={state.problems} version={state.scoreboard_version} />}
            {tab === "attempts" && <AllAttempts state={state} />}
            {tab === "participants" && <Participants state={state} />}
          </section>
          <div class="stack roomy">
            {(phase === "ended" || phase === "review") && <GradebookCard state={state} />}
            <LinkCard state={state} />
            <AnnounceCard state={state} />
          </div>
        </div>
      </div>
    </Frame>
  );
}
