import { useEffect, useState } from "preact/hooks";
import { call } from "../core/api";
import { hrefOf, useFetched, useRedraw } from "../core/hooks";
import { serverNow, useLive } from "../core/live";
import { t } from "../core/words";
import { saveDrafts } from "../session/draft";
import { useJudging } from "../session/judging";
import { ProblemLinks, Workbench } from "../session/workbench";
import { Awaiting, Notice } from "../parts/basics";
import { Confirm } from "../parts/dialog";
import { Clock, Frame, NavLink } from "../parts/frame";
import { ReviewView } from "../results/review";
import type { SessionState, Problem } from "../types";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

function useHasPassed(time = Infinity): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setTimeout(redraw, Math.min((time - serverNow()) * 1000 + 50, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  }, [time, redraw]);
  return serverNow() >= time;
}

interface SessionProps {
  sessionKey: string;
  problemId?: string;
  /** As in Workbench. */
  historyPath?: string;
  wantsReview: boolean;
}

export function Session({ sessionKey, problemId, historyPath, wantsReview }: SessionProps) {
  const test = `/tests/${encodeURIComponent(sessionKey)}`;
  const { state, progress, error, returns } = useLive<SessionState>(`${test}/events`);
  const fetched = useFetched<Problem[]>(`${test}/problems`, returns);
  const judging = useJudging(test);
  const [isFinishing, setFinishing] = useState(false);
  const isTimeUp = useHasPassed(state?.is_timed ? state.ends_at : undefined);
  const problems = fetched.value;
  const problem = problems?.find(({ id }) => id === problemId) ?? problems?.[0];
  if (!state || !problems || !problem)
    return (
      <Frame title={t("Practice")} home={hrefOf()}>
        <Awaiting error={fetched.error ?? error} reload={fetched.reload} />
      </Frame>
    );

  const showsReview = wantsReview && state.is_finished;
  const editorHref = (id: string) => (state.is_timed ? hrefOf("test", sessionKey, id) : location.hash);
  const finish = async () => {
    await saveDrafts();
    await call("POST", `${test}/finish`);
    location.hash = hrefOf("review", sessionKey);
  };
  const untried = problems.filter(({ id }) => !state.attempts.some((attempt) => attempt.problem === id));
  const navigation = (
    <>
      <ProblemLinks
        problems={problems}
        attempts={state.attempts}
        current={showsReview ? "" : problem.id}
        hrefOf={editorHref}
      />
      {state.is_finished && (
        <NavLink href={hrefOf("review", sessionKey)} isHere={showsReview}>
          {t("Review")}
        </NavLink>
      )}
    </>
  );
  const controls = state.is_timed && (
    <>
      <Clock endsAt={state.ends_at} isOver={state.is_finished} />
      {!state.is_finished && <button onClick={() => setFinishing(true)}>{t("Finish")}</button>}
    </>
  );
  const notice = isTimeUp && !state.is_finished && (
    <Notice tone="caution">
      {t("Time is up. New attempts are graded, but do not count. Finish to see the review.")}
    </Notice>
  );
  return (
    <Frame
      title={showsReview ? t("Review") : problem.title}
      home={hrefOf()}
      navigation={navigation}
      controls={controls}
      notices={notice}
      trouble={error}
    >
      {showsReview ? (
        <ReviewView
          test={test}
          problems={problems}
          attempts={state.attempts}
          progress={progress}
          editorHref={editorHref}
        />
      ) : (
        <Workbench
          key={problem.id}
          test={test}
          problem={problem}
          problems={problems}
          hrefOf={editorHref}
          state={state}
          progress={progress}
          judging={judging}
          allows={{ submit: true, model: true, game: true }}
          historyPath={historyPath}
          onPasted={fetched.reload}
        />
      )}
      {isFinishing && (
        <Confirm
          title={t("Finish the test?")}
          verb={t("Finish and review")}
          act={finish}
          onClose={() => setFinishing(false)}
        >
          <p>{t("The clock stops, and the review shows the hidden tests and the model solutions.")}</p>
          {untried.length > 0 && (
            <Notice tone="caution">
              {t("Nothing has been submitted for: {0}", untried.map(({ title }) => title).join(", "))}
            </Notice>
          )}
        </Confirm>
      )}
    </Frame>
  );
}
