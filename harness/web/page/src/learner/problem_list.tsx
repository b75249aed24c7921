import { useMemo } from "preact/hooks";
import { hrefOf } from "../core/hooks";
import { useKept } from "../core/kept";
import { numberText, t } from "../core/words";
import { Badge, Empty } from "../parts/basics";
import { Icon } from "../parts/icon";
import type { ListedProblem } from "../types";
import { type Filter, NO_FILTER, searchOver, siteOf } from "./search";

const ROWS_AT_A_TIME = 30;

const siteText = (site: string) =>
  ({ "boj": t("Baekjoon"), "programmers": t("Programmers"), "leetcode": "LeetCode", "-": t("Other") })[site] ?? site;

/** The packages come first, the easiest first. The library keeps its order, by number. */
const rankOf = ({ is_package, level }: ListedProblem) => (is_package ? level || 1000 : 1001);

interface ChoiceProps {
  name: keyof Filter;
  all: string;
  /** Each is a value and its text. */
  choices: string[][];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

function Choice({ name, all, choices, filter, onChange }: ChoiceProps) {
  // A library has hundreds of tags, which typing must not draw again.
  const options = useMemo(
    () => choices.map(([value, text]) => <option value={value}>{text ?? value}</option>),
    [choices],
  );
  return (
    <select
      name={name}
      aria-label={all}
      value={filter[name]}
      onChange={(event) => onChange({ ...filter, [name]: event.currentTarget.value })}
    >
      <option value="">{all}</option>
      {options}
    </select>
  );
}

function choicesAmong(problems: ListedProblem[]) {
  const byLevel = problems.toSorted((a, b) => a.site.localeCompare(b.site) || a.level - b.level);
  const distinct = (texts: string[]) => [...new Set(texts)].filter(Boolean);
  return {
    site: distinct(problems.map(siteOf)).map((site) => [site, siteText(site)]),
    level: distinct(byLevel.map(({ level_name }) => level_name)).map((level) => [level]),
    tag: distinct(problems.flatMap(({ tags }) => tags))
      .sort()
      .map((tag) => [tag]),
    status: [
      ["unsolved", t("Not tried")],
      ["failed", t("Failed")],
      ["solved", t("Solved")],
    ],
  };
}

function StatusBadge({ status }: { status: ListedProblem["status"] }) {
  if (status === "failed") return <Badge tone="bad">{t("Failed")}</Badge>;
  return status === "solved" ? (
    <Badge tone="good">
      <Icon name="check" />
      {t("Solved")}
    </Badge>
  ) : null;
}

interface ProblemListProps {
  problems: ListedProblem[];
  ticked: string[];
  onTick: (keys: string[]) => void;
  onRemove: (problem: ListedProblem) => void;
}

export function ProblemList({ problems, ticked, onTick, onRemove }: ProblemListProps) {
  const [asked, setAsked] = useKept("filter", NO_FILTER);
  const [most, setMost] = useKept("rows", ROWS_AT_A_TIME);
  const search = useMemo(() => searchOver(problems.toSorted((a, b) => rankOf(a) - rankOf(b))), [problems]);
  const choices = useMemo(() => choicesAmong(problems), [problems]);
  const solved = useMemo(() => problems.filter(({ status }) => status === "solved").length, [problems]);
  // A tag or a level has another name in another language.
  const offered = (name: "site" | "tag" | "level") =>
    choices[name].some(([value]) => value === asked[name]) ? asked[name] : "";
  const filter = { ...asked, site: offered("site"), tag: offered("tag"), level: offered("level") };
  const onChange = (next: Filter) => {
    setAsked(next);
    setMost(ROWS_AT_A_TIME);
  };
  const found = search(filter);
  const row = (problem: ListedProblem) => {
    const { key, id, title } = problem;
    return (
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
            <a class="title" href={hrefOf("problem", key)}>
              {title}
            </a>
            {!problem.is_package && <small class="faint">{id}</small>}
            {!problem.has_hidden_tests && <Badge tone="caution">{t("Examples only")}</Badge>}
            {problem.is_removable && (
              <button class="link" aria-label={t("Remove {0}", title)} onClick={() => onRemove(problem)}>
                <small>{t("Remove")}</small>
              </button>
            )}
          </span>
        </td>
        <td class="faint level">{problem.level_name}</td>
        <td class="faint tags">{problem.tags.slice(0, 2).join(", ")}</td>
        <td class="number">
          <StatusBadge status={problem.status} />
        </td>
      </tr>
    );
  };
  return (
    <section class="card stack">
      <h2 class="row">
        {t("Problems")}
        <span class="faint push">{t("{0} of {1} solved", numberText(solved), numberText(problems.length))}</span>
      </h2>
      <input
        type="search"
        aria-label={t("Search by number or title")}
        placeholder={t("Search by number or title")}
        value={filter.words}
        onInput={(event) => onChange({ ...filter, words: event.currentTarget.value })}
      />
      <div class="fields">
        <Choice name="site" all={t("All sites")} choices={choices.site} filter={filter} onChange={onChange} />
        <Choice name="level" all={t("All levels")} choices={choices.level} filter={filter} onChange={onChange} />
        <Choice name="tag" all={t("All tags")} choices={choices.tag} filter={filter} onChange={onChange} />
        <Choice name="status" all={t("Any status")} choices={choices.status} filter={filter} onChange={onChange} />
      </div>
      {found.length === 0 && <Empty title={t("No problem matches")} />}
      <table class="list problems">
        <tbody>{found.slice(0, most).map(row)}</tbody>
      </table>
      {found.length > most && (
        <button onClick={() => setMost(most + 5 * ROWS_AT_A_TIME)}>
          {t("Show more ({0} left)", numberText(found.length - most))}
        </button>
      )}
    </section>
  );
}
