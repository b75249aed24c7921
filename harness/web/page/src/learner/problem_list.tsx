import { useState } from "preact/hooks";
import { t } from "../core/words";
import { Badge, Empty } from "../parts/basics";
import { Icon } from "../parts/icon";
import type { ListedProblem } from "../types";

interface ProblemListProps {
  problems: ListedProblem[];
  ticked: string[];
  onTick: (keys: string[]) => void;
  onPractise: (key: string) => void;
}

const levelText = (level: number) => (level > 0 ? t("Level {0}", level) : t("No level"));
const levelsOf = (problems: ListedProblem[]) =>
  [...new Set(problems.map(({ level }) => level))].sort((a, b) => (a || Infinity) - (b || Infinity));

export function ProblemList({ problems, ticked, onTick, onPractise }: ProblemListProps) {
  const [filter, setFilter] = useState({ words: "", level: "", topic: "" });
  const topics = [...new Set(problems.map(({ topic }) => topic))].filter(Boolean).sort();
  const topic = topics.includes(filter.topic) ? filter.topic : "";
  const shown = problems.filter(
    (problem) =>
      `${problem.title} ${problem.id}`.toLowerCase().includes(filter.words.trim().toLowerCase()) &&
      ["", String(problem.level)].includes(filter.level) &&
      ["", problem.topic].includes(topic),
  );
  const row = ({ key, title, ...problem }: ListedProblem) => (
    <tr key={key}>
      <td class="tick">
        <input
          type="checkbox"
          aria-label={t("Put {0} in the test", title)}
          checked={ticked.includes(key)}
          onChange={(event) =>
            onTick(event.currentTarget.checked ? [...ticked, key] : ticked.filter((one) => one !== key))
          }
        />
      </td>
      <td>
        <span class="row wraps">
          <button class="link title" onClick={() => onPractise(key)}>
            {title}
          </button>
          {!problem.is_built_in && <Badge>{t("Imported")}</Badge>}
          {!problem.has_hidden_tests && <Badge tone="caution">{t("Examples only")}</Badge>}
        </span>
      </td>
      <td class="faint">{problem.topic}</td>
      <td class="number">
        {problem.is_solved && (
          <Badge tone="good">
            <Icon name="check" />
            {t("Solved")}
          </Badge>
        )}
        {problem.is_tried && !problem.is_solved && <Badge tone="caution">{t("Tried")}</Badge>}
      </td>
    </tr>
  );
  return (
    <section class="card stack">
      <h2 class="row">
        {t("Problems")}
        <span class="faint push">
          {t("{0} of {1} solved", problems.filter((one) => one.is_solved).length, problems.length)}
        </span>
      </h2>
      <div class="row wraps">
        <input
          type="search"
          class="grow"
          aria-label={t("Search")}
          placeholder={t("Search")}
          onInput={(event) => setFilter({ ...filter, words: event.currentTarget.value })}
        />
        <select
          aria-label={t("All levels")}
          onChange={(event) => setFilter({ ...filter, level: event.currentTarget.value })}
        >
          <option value="">{t("All levels")}</option>
          {levelsOf(problems).map((level) => (
            <option key={level} value={level}>
              {levelText(level)}
            </option>
          ))}
        </select>
        <select
          aria-label={t("All topics")}
          value={topic}
          onChange={(event) => setFilter({ ...filter, topic: event.currentTarget.value })}
        >
          <option value="">{t("All topics")}</option>
          {topics.map((one) => (
            <option key={one} value={one}>
              {one}
            </option>
          ))}
        </select>
      </div>
      {shown.length === 0 && <Empty title={t("No problem matches")} />}
      <table class="list problems">
        {levelsOf(shown).map((level) => (
          <tbody key={level}>
            <tr>
              <th colSpan={4} scope="rowgroup">
                {levelText(level)}
              </th>
            </tr>
            {shown.filter((problem) => problem.level === level).map(row)}
          </tbody>
        ))}
      </table>
    </section>
  );
}
