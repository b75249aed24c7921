import type { Result } from "../types";

export interface LineFault {
  line: number;
  isWarning: boolean;
  message: string;
}

/** As in `solution.c:3:10: error: …`, `solution.cs(3,10): error …` and `File "solution.py", line 3`. */
const place = /\bsolution\.\w+(?::|\(|", line )(\d+)(?:[:,]\d+)?\)?:?(.*)/i;

/** The lines that a compiler's message, or the trace of the first crash, points to. */
export function faultsIn(result: Result): LineFault[] {
  if (result.verdict !== "CE") {
    const crash = result.cases.find(({ verdict, stderr }) => verdict === "RTE" && stderr);
    const lines = (crash?.stderr ?? "").split("\n").flatMap((text) => Number(place.exec(text)?.[1] ?? 0) || []);
    return [...new Set(lines)].map((line) => ({ line, isWarning: false, message: crash?.message ?? "" }));
  }
  const lines = result.message.split("\n");
  // An interpreter gives the place first, and the cause further down.
  const cause = lines.find((text) => /^\w*Error\b/.test(text)) ?? result.message;
  return lines.flatMap((text) => {
    const [, line, said = ""] = place.exec(text) ?? [];
    if (!line || /^\s*(note:|required from)/.test(said)) return [];
    return { line: Number(line), isWarning: /^\s*warning/.test(said), message: said.trim() || cause };
  });
}
