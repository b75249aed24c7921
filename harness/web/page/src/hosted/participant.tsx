import { useState } from "preact/hooks";
import { adoptToken, currentToken } from "../core/api";
import { hrefOf, useFetched, useRoute } from "../core/hooks";
import { useLive } from "../core/live";
import { recall, remember } from "../core/storage";
import { numberText, t } from "../core/words";
import { saveDrafts } from "../session/draft";
import { useJudging } from "../session/judging";
import { ProblemLinks, Workbench } from "../session/workbench";
import { Awaiting, Busy, CopyField, Empty, Notice } from "../parts/basics";
import { Dialog } from "../parts/dialog";
import { Clock, Frame, NavLink } from "../parts/frame";
import { Icon } from "../parts/icon";
import { ReviewView } from "../results/review";
import type { ParticipantState, Problem } from "../types";
import { Announcements } from "./announcements";
import { Scoreboard } from "./scoreboard";

const TEST = "/tests/mine";
const editorHref = (id: string) => hrefOf("problem", id);

function OwnLink() {
  return (
    <>
      <p class="faint">{t("This link brings you back, from any browser. Keep it to yourself.")}</p>
      <CopyField label={t("Your link")} text={`${location.origin}/#token=${currentToken()}`} />
    </>
  );
}

async function leave(): Promise<void> {
  await saveDrafts();
  remember("token", null);
  adoptToken("");
  location.reload();
}

function Notices({ hosted, isInReview }: { hosted: ParticipantState["hosted"]; isInReview: boolean }) {
  const key = `read ${currentToken().slice(0, 8)}`;
  const [read, setRead] = useState(Number(recall(key)));
  const markRead = () => {
    remember(key, String(hosted.announcements.length));
    setRead(hosted.announcements.length);
  };
  const unread = hosted.announcements.slice(read);
  return (
    <>
      {unread.length > 0 && (
        <Notice tone="caution" actions={<button onClick={markRead}>{t("OK")}</button>}>
          {unread.toReversed().map(({ at, text }) => (
            <p key={at}>
              <strong>{t("From the host")}</strong> {text}
            </p>
          ))}
        </Notice>
      )}
      {hosted.phase === "ended" && (
        <Notice>{t("The test is over. The review appears here when the host opens it.")}</Notice>
      )}
      {hosted.phase === "review" && !isInReview && (
        <Notice tone="good" actions={<a href={hrefOf("review")}>{t("See your review")}</a>}>
          {t("The review is open.")}
        </Notice>
      )}
    </>
  );
}

export function Participant() {
  const { state, progress, error, returns } = useLive<ParticipantState>(`${TEST}/events`);
  const hasBegun = state !== undefined && state.hosted.phase !== "waiting";
  const fetched = useFetched<Problem[]>(hasBegun ? `${TEST}/problems` : null, returns);
  const judging = useJudging(TEST);
  const [view, problemId] = useRoute();
  const [dialog, setDialog] = useState<"account" | "announcements">();
  if (!state)
    return (
      <Frame title={t("Test")}>
        <Awaiting error={error} />
      </Frame>
    );

  const { hosted } = state;
  const problems = fetched.value ?? [];
  const problem = problems.find(({ id }) => id === problemId) ?? problems[0];
  const showsReview = view === "review" && hosted.phase === "review";
  const showsScores = view === "scoreboard" && hasBegun;
  const navigation = hasBegun && (
    <>
      <ProblemLinks
        problems={problems}
        attempts={state.attempts}
        current={showsReview || showsScores ? "" : problem?.id}
        hrefOf={editorHref}
      />
      {hosted.shows_scoreboard && (
        <NavLink href={hrefOf("scoreboard")} isHere={showsScores}>
          {t("Scoreboard")}
        </NavLink>
      )}
      {hosted.phase === "review" && (
        <NavLink href={hrefOf("review")} isHere={showsReview}>
          {t("Review")}
        </NavLink>
      )}
    </>
  );
  const controls = (
    <>
      {hasBegun && <Clock endsAt={hosted.ends_at} isOver={hosted.phase !== "running"} />}
      {hosted.announcements.length > 0 && (
        <button
          class="quiet square"
          aria-label={t("Announcements")}
          title={t("Announcements")}
          onClick={() => setDialog("announcements")}
        >
          <Icon name="bell" />
        </button>
      )}
      <button class="quiet account" onClick={() => setDialog("account")}>
        <bdi>{hosted.name}</bdi>
      </button>
    </>
  );
  const content = () => {
    if (!hasBegun) {
      return (
        <div class="card lone stack">
          <h1>{t("You are in")}</h1>
          <Busy>{t("Waiting for the host to start. The test lasts {0} minutes.", numberText(hosted.minutes))}</Busy>
          <OwnLink />
        </div>
      );
    }
    if (!problem) return <Awaiting {...fetched} />;
    if (showsReview)
      return (
        <ReviewView
          test={TEST}
          problems={problems}
          attempts={state.attempts}
          progress={progress}
          editorHref={editorHref}
        />
      );
    if (showsScores) {
      return (
        <div class="sheet stack roomy">
          <h1>{t("Scoreboard")}</h1>
          <div class="card">
            {hosted.shows_scoreboard ? (
              <Scoreboard problems={problems} version={hosted.scoreboard_version} you={hosted.participant} />
            ) : (
              <Empty title={t("The host has hidden the scoreboard")} />
            )}
          </div>
        </div>
      );
    }
    const allows = { submit: hosted.phase === "running", model: hosted.phase === "review", game: false };
    return (
      <Workbench
        key={problem.id}
        test={TEST}
        problem={problem}
        problems={problems}
        hrefOf={editorHref}
        state={state}
        progress={progress}
        judging={judging}
        allows={allows}
      />
    );
  };
  const title = showsReview ? t("Review") : showsScores ? t("Scoreboard") : (problem?.title ?? t("Test"));
  return (
    <Frame
      title={title}
      navigation={navigation}
      controls={controls}
      trouble={error}
      notices={<Notices hosted={hosted} isInReview={showsReview} />}
    >
      {content()}
      {dialog === "announcements" && (
        <Dialog title={t("Announcements")} onClose={() => setDialog(undefined)}>
          <Announcements announcements={hosted.announcements} />
        </Dialog>
      )}
      {dialog === "account" && (
        <Dialog title={hosted.name} onClose={() => setDialog(undefined)}>
          <OwnLink />
          <div class="row end">
            <button onClick={() => void leave()}>{t("Forget me in this browser")}</button>
          </div>
        </Dialog>
      )}
    </Frame>
  );
}
