import { useRef, useState } from "preact/hooks";
import { type ApiError, call, newKey, problemPath } from "../core/api";
import { t } from "../core/words";
import type { Tried } from "../types";
import type { Outcome } from "./outcome";

export interface Code {
  language: string;
  text: string;
}

export interface Judging {
  /** By problem. */
  outcomes: Map<string, Outcome>;
  /** `onTried` hears the result, and again once a failure has been explained. */
  run: (problem: string, code: Code, onTried: (tried: Tried) => void) => Promise<void>;
  submit: (problem: string, code: Code) => Promise<void>;
}

/** The same code again within this time is a double click. */
const REPEAT_MS = 1000;

/** Sends Run and Submit. Only the latest for a problem is shown. */
export function useJudging(test: string): Judging {
  const [outcomes, setOutcomes] = useState(new Map<string, Outcome>());
  /** The keys of attempts that got no answer, or only just now, by their content. The server knows a repeat by its key. */
  const recentKeys = useRef(new Map<string, string>()).current;
  const replace = (problem: string, old: Outcome, outcome: Outcome) =>
    setOutcomes((all) => (all.get(problem) === old ? new Map(all).set(problem, outcome) : all));
  const begin = (problem: string, pending: Outcome) => {
    setOutcomes((all) => new Map(all).set(problem, pending));
    return (outcome: Outcome) => replace(problem, pending, outcome);
  };

  const run = async (problem: string, code: Code, onTried: (tried: Tried) => void) => {
    const conclude = begin(problem, { kind: "running" });
    try {
      const tried = await call<Tried>("POST", `${problemPath(test, problem)}/run`, code);
      const ran = { kind: "ran" as const, tried };
      conclude(ran);
      onTried(tried);
      if (["AC", "CE", "JE"].includes(tried.result.verdict)) return;
      // The verdict stands without it, as when another run takes its place.
      const explained = await call<Tried>("POST", `${problemPath(test, problem)}/diagnosis`, {}).catch(() => undefined);
      if (!explained?.result.diagnosis) return;
      replace(problem, ran, { kind: "ran", tried: explained });
      onTried(explained);
    } catch (error) {
      conclude({ kind: "failed", error: error as ApiError });
    }
  };

  const submit = async (problem: string, code: Code) => {
    const content = JSON.stringify([problem, code]);
    const key = recentKeys.get(content) ?? newKey();
    recentKeys.set(content, key);
    const conclude = begin(problem, { kind: "sending" });
    try {
      const { number } = await call<{ number: number }>("POST", `${problemPath(test, problem)}/attempts`, {
        ...code,
        key,
      });
      setTimeout(() => recentKeys.get(content) === key && recentKeys.delete(content), REPEAT_MS);
      conclude({ kind: "submitted", number });
    } catch (caught) {
      const error = caught as ApiError;
      if (error.isServerGone)
        error.message = t("The server did not confirm this attempt. Submit it again; it will not count twice.");
      conclude({ kind: "failed", error });
    }
  };
  return { outcomes, run, submit };
}
