// Finds problems among thousands, as fast as one types.

import type { ListedProblem } from "../types";

/** An empty part lets everything through. */
export interface Filter {
  words: string;
  /** "-" is no site. */
  site: string;
  tag: string;
  level: string;
  status: string;
}

export const NO_FILTER: Filter = { words: "", site: "", tag: "", level: "", status: "" };

/** Spacing and case do not count: people write 올바른 괄호 both ways, and boj:1920 as boj 1920 or 1920번. */
const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s:]|(?<=\d)번/g, "");

export const siteOf = ({ site }: ListedProblem): string => site || "-";

/** The problem that has the very number or name comes first. */
export function searchOver(problems: ListedProblem[]): (filter: Filter) => ListedProblem[] {
  const indexed = problems.map((problem) => {
    const { id, title, aliases } = problem;
    return { problem, names: `\n${[id, id.slice(id.indexOf(":") + 1), title, ...aliases].map(folded).join("\n")}\n` };
  });
  return ({ words, site, tag, level, status }) => {
    const wanted = folded(words);
    const whole = `\n${wanted}\n`;
    const [exact, partial]: [ListedProblem[], ListedProblem[]] = [[], []];
    for (const { problem, names } of indexed) {
      const fits =
        (!site || siteOf(problem) === site) &&
        (!tag || problem.tags.includes(tag)) &&
        (!level || problem.level_name === level) &&
        (!status || problem.status === status);
      if (fits && names.includes(wanted)) (wanted && names.includes(whole) ? exact : partial).push(problem);
    }
    return exact.concat(partial);
  };
}
