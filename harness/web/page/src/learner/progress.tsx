import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hrefOf } from "../core/hooks";
import { useKept } from "../core/kept";
import { numberText, t } from "../core/words";
import { Tabs } from "../parts/tabs";
import type { LearnerProgress, ListedProblem } from "../types";

const FIRST_FEW = 7;

/** The first few, and more each time that they are asked for. */
export function Few<Item>({ items, show }: { items: Item[]; show: (item: Item) => ComponentChildren }) {
  const [most, setMost] = useState(FIRST_FEW);
  return (
    <div>
      {items.slice(0, most).map(show)}
      {items.length > most && (
        <button class="link" onClick={() => setMost(most * 4)}>
          {t("Show more ({0} left)", numberText(items.length - most))}
        </button>
      )}
    </div>
  );
}

export function SolvedCard({ progress }: { progress: LearnerProgress }) {
  const [tab, setTab] = useKept<"by_day" | "by_level" | "by_tag">("solved", "by_day");
  const tabs = [
    { key: "by_day" as const, title: t("By day") },
    { key: "by_level" as const, title: t("By level") },
    { key: "by_tag" as const, title: t("By tag") },
  ];
  if (tabs.every(({ key }) => progress[key].length === 0)) return null;
  const most = progress[tab].reduce((highest, { count }) => Math.max(highest, count), 5);
  return (
    <section class="card stack solved">
      <h2>{t("What you have solved")}</h2>
      <Tabs look="pills" label={t("What you have solved")} tabs={tabs} chosen={tab} onChoose={setTab} />
      <Few
        key={tab}
        items={progress[tab]}
        show={({ label, count }) => (
          <div class="count">
            <span>{label}</span>
            <progress aria-hidden max={most} value={count} />
            <strong>{numberText(count)}</strong>
          </div>
        )}
      />
    </section>
  );
}

interface RetriesProps {
  progress: LearnerProgress;
  problems: Map<string, ListedProblem>;
}

export function RetriesCard({ progress, problems }: RetriesProps) {
  if (progress.retries.length === 0) return null;
  return (
    <section class="card stack retries">
      <h2>{t("Worth another try")}</h2>
      <Few
        items={progress.retries}
        show={({ key, reason }) => (
          <a key={key} class="retry" href={hrefOf("problem", key)}>
            <strong>{problems.get(key)?.title}</strong>
            <small class="faint">{reason}</small>
          </a>
        )}
      />
    </section>
  );
}
