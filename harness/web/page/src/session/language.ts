import { useContext, useState } from "preact/hooks";
import { Languages } from "../core/context";
import { recall, remember } from "../core/storage";
import type { ProblemBrief } from "../types";
import { ownKey } from "./draft";

/** The one that was last chosen in this browser, unless a file in another has been saved since. */
export function useLanguage(path: string, problem: ProblemBrief, savedLast: string): [string, (id: string) => void] {
  const usable = useContext(Languages)
    .filter(({ id, is_installed }) => is_installed && (!problem.languages.length || problem.languages.includes(id)))
    .map(({ id }) => id);
  const key = ownKey("language", path);
  const [language, setLanguage] = useState(() => {
    const [chosen = "", savedThen] = (recall(key) ?? "").split(" ");
    return [savedThen === savedLast ? chosen : "", savedLast, ...usable].find((id) => usable.includes(id)) ?? savedLast;
  });
  const choose = (id: string) => {
    remember(key, `${id} ${savedLast}`);
    if (usable.length > 1) remember("language", id);
    setLanguage(id);
  };
  return [language, choose];
}
