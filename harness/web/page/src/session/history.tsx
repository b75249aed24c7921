import { useState } from "preact/hooks";
import { t } from "../core/words";
import { Empty } from "../parts/basics";
import { AttemptCells, AttemptDialog, AttemptHeadings } from "../results/attempts";
import type { Attempt, StoredAttempt } from "../types";

interface HistoryProps {
  test: string;
  attempts: Attempt[];
  onRestore: (stored: StoredAttempt) => void;
}

export function History({ test, attempts, onRestore }: HistoryProps) {
  const [opened, setOpened] = useState(0);
  const shown = attempts.find(({ number }) => number === opened);
  if (attempts.length === 0)
    return <Empty title={t("No attempts yet")}>{t("The best one made in time counts.")}</Empty>;
  const restore = (stored: StoredAttempt) => {
    onRestore(stored);
    setOpened(0);
  };
  return (
    <>
      <table class="list">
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
                <button class="link" onClick={() => setOpened(attempt.number)}>
                  {t("Attempt {0}", attempt.number)}
                </button>
              </td>
              <AttemptCells attempt={attempt} />
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <AttemptDialog
          title={t("Attempt {0}", opened)}
          path={`${test}/attempts/${opened}`}
          attempt={shown}
          action={(stored) => <button onClick={() => restore(stored)}>{t("Put this code in the editor")}</button>}
          onClose={() => setOpened(0)}
        />
      )}
    </>
  );
}
