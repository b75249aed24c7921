import { useState } from "preact/hooks";
import { useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, Badge, Empty } from "../parts/basics";
import { CodeComparison, CodeView, useFileName } from "../parts/code";
import { Dialog } from "../parts/dialog";
import { AttemptCells, AttemptDialog, AttemptHeadings } from "../results/attempts";
import { Headline } from "../results/grade";
import type { Attempt, SessionState, SiteAttempt, StoredAttempt } from "../types";

type Restore = (code: { language: string; source: string }) => void;

function Comparison({ test, numbers, onClose }: { test: string; numbers: number[]; onClose: () => void }) {
  const left = useFetched<StoredAttempt>(`${test}/attempts/${numbers[0]}`);
  const right = useFetched<StoredAttempt>(`${test}/attempts/${numbers[1]}`);
  const fileName = useFileName(right.value?.language ?? "");
  return (
    <Dialog isWide title={t("Compare the two")} onClose={onClose}>
      <div class="halves">
        {[left, right].map(({ value }, i) => (
          <div>
            <span class="label">{t("Attempt {0}", numbers[i] ?? 0)}</span>
            {value?.result && <Headline result={value.result} />}
          </div>
        ))}
      </div>
      {left.value && right.value ? (
        <CodeComparison fileName={fileName} left={left.value.source} right={right.value.source} />
      ) : (
        <Awaiting {...(left.value ? right : left)} />
      )}
    </Dialog>
  );
}

/** What the learner's backup has of this problem. */
function SiteHistory({ attempts, onRestore }: { attempts: SiteAttempt[]; onRestore: Restore }) {
  const [shown, setShown] = useState<SiteAttempt>();
  const fileName = useFileName(shown?.language ?? "");
  const restore = (attempt: SiteAttempt) => {
    onRestore(attempt);
    setShown(undefined);
  };
  return (
    <>
      <span class="label">{t("Your submissions to the site")}</span>
      <table class="list on-site">
        <tbody>
          {attempts.map((attempt) => (
            <tr>
              <td>
                <button class="link" disabled={!attempt.source} onClick={() => setShown(attempt)}>
                  {attempt.sent_at || t("Code")}
                </button>
              </td>
              <td class="number">
                <Badge tone={attempt.is_accepted ? "good" : "bad"}>{attempt.result}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <Dialog isWide title={shown.sent_at || t("Code")} onClose={() => setShown(undefined)}>
          <CodeView fileName={fileName} text={shown.source} />
          <div class="row end">
            <button disabled={!shown.language} onClick={() => restore(shown)}>
              {t("Put this code in the editor")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface HistoryProps {
  test: string;
  state: SessionState;
  attempts: Attempt[];
  /** Gives the submissions to the site, in daily practice. */
  sitePath?: string;
  onRestore: Restore;
}

export function History({ test, state, attempts, sitePath, onRestore }: HistoryProps) {
  const [opened, setOpened] = useState(0);
  const [ticked, setTicked] = useState<number[]>([]);
  const [isComparing, setComparing] = useState(false);
  const onSite = useFetched<SiteAttempt[]>(sitePath ?? null).value ?? [];
  const shown = attempts.find(({ number }) => number === opened);
  if (attempts.length + onSite.length === 0)
    return <Empty title={t("No attempts yet")}>{state.is_timed && t("The best one made in time counts.")}</Empty>;
  const restore = (stored: StoredAttempt) => {
    onRestore(stored);
    setOpened(0);
  };
  const tick = (number: number) =>
    setTicked(ticked.includes(number) ? ticked.filter((one) => one !== number) : [...ticked.slice(-1), number]);
  const pair = ticked.length === 2 ? ticked.toSorted((a, b) => a - b) : attempts.slice(-2).map(({ number }) => number);
  return (
    <div class="stack">
      <table class="list" hidden={attempts.length === 0}>
        <thead>
          <tr>
            <th>{t("Attempt")}</th>
            <AttemptHeadings />
          </tr>
        </thead>
        <tbody>
          {attempts.toReversed().map((attempt) => (
            <tr key={attempt.number}>
              <td>
                <span class="row">
                  {attempts.length > 2 && (
                    <input
                      type="checkbox"
                      aria-label={t("Compare attempt {0}", attempt.number)}
                      checked={ticked.includes(attempt.number)}
                      onChange={() => tick(attempt.number)}
                    />
                  )}
                  <button class="link" onClick={() => setOpened(attempt.number)}>
                    {t("Attempt {0}", attempt.number)}
                  </button>
                </span>
              </td>
              <AttemptCells attempt={attempt} datedFrom={state.is_timed ? undefined : state.began_at} />
            </tr>
          ))}
        </tbody>
      </table>
      {attempts.length > 1 && (
        <div class="row">
          <button onClick={() => setComparing(true)}>{t("Compare {0} and {1}", ...pair)}</button>
        </div>
      )}
      {onSite.length > 0 && <SiteHistory attempts={onSite} onRestore={onRestore} />}
      {isComparing && <Comparison test={test} numbers={pair} onClose={() => setComparing(false)} />}
      {shown && (
        <AttemptDialog
          title={t("Attempt {0}", opened)}
          path={`${test}/attempts/${opened}`}
          attempt={shown}
          action={(stored) => <button onClick={() => restore(stored)}>{t("Put this code in the editor")}</button>}
          onClose={() => setOpened(0)}
        />
      )}
    </div>
  );
}
