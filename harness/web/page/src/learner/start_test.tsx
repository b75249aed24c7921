import { useContext, useState } from "preact/hooks";
import { call } from "../core/api";
import { Languages } from "../core/context";
import { hrefOf, useAction } from "../core/hooks";
import { keep } from "../core/kept";
import { recall, remember } from "../core/storage";
import { t } from "../core/words";
import { Failure, Field, LanguagePicker } from "../parts/basics";
import { Dialog } from "../parts/dialog";
import type { ListedProblem } from "../types";

export function useUsualLanguage(): [string, (id: string) => void] {
  const installed = useContext(Languages)
    .filter(({ id, is_installed }) => is_installed && id !== "sql")
    .map(({ id }) => id);
  return useState([recall("language") ?? "", "python3", ...installed].find((id) => installed.includes(id)) ?? "");
}

interface StartTestProps {
  /** With none, they are drawn by level. */
  chosen: ListedProblem[];
  all: ListedProblem[];
  onClose: () => void;
}

export function StartTest({ chosen, all, onClose }: StartTestProps) {
  const levels = [...new Set(all.map(({ level }) => level))].filter((level) => level > 0).sort((a, b) => a - b);
  const [counts, setCounts] = useState<number[]>(levels.map((level) => (level <= 3 ? 1 : 0)));
  const [minutes, setMinutes] = useState(String(30 * (chosen.length || 3)));
  const [language, setLanguage] = useUsualLanguage();
  const action = useAction();
  const start = (event: Event) => {
    event.preventDefault();
    const drawn = levels.flatMap((level, i) => Array<number>(counts[i] ?? 0).fill(level));
    const which = chosen.length > 0 ? { problems: chosen.map(({ key }) => key) } : { levels: drawn };
    action.perform(async () => {
      const { key } = await call<{ key: string }>("POST", "/tests", { ...which, minutes: Number(minutes), language });
      remember("language", language);
      keep("ticked", undefined);
      location.hash = hrefOf("test", key);
    });
  };
  return (
    <Dialog title={t("Start a timed test")} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        {chosen.length > 0 ? (
          <ol class="chosen">
            {chosen.map(({ key, title }) => (
              <li key={key}>{title}</li>
            ))}
          </ol>
        ) : (
          <>
            <p class="faint">{t("Problems are drawn at random. To choose your own, tick them in the list.")}</p>
            <div class="fields">
              {levels.map((level, i) => (
                <Field key={level} label={t("Level {0}", level)}>
                  <input
                    type="number"
                    min={0}
                    max={Math.min(20, all.filter((one) => one.level === level).length)}
                    required
                    defaultValue={String(counts[i])}
                    onInput={(event) => setCounts(counts.with(i, Number(event.currentTarget.value)))}
                  />
                </Field>
              ))}
            </div>
          </>
        )}
        <div class="fields">
          <Field label={t("Minutes")}>
            <input
              name="minutes"
              type="number"
              min={1}
              max={10000}
              required
              value={minutes}
              onInput={(event) => setMinutes(event.currentTarget.value)}
            />
          </Field>
          <Field label={t("Language")}>
            <LanguagePicker value={language} onChange={setLanguage} />
          </Field>
        </div>
        <Failure error={action.error} />
        <div class="row end">
          <button class="primary" type="submit">
            {t("Start the clock")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
