import type { Result } from "../types";

export interface LineFault {
  line: number;
  isWarning: boolean;
  message: string;
}

/** The line that the diagnosis names, and any others where the time or the memory goes. */
export function faultsIn({ diagnosis }: Result): LineFault[] {
  if (!diagnosis?.line) return [];
  const values = Object.entries(diagnosis.values).map(([name, text]) => `${name} = ${text}`);
  const message = [diagnosis.message, ...values, diagnosis.error ?? ""].join("\n").trim();
  const others = (diagnosis.lines ?? []).filter(({ line }) => line !== diagnosis.line);
  return [
    { line: diagnosis.line, isWarning: false, message },
    ...others.map(({ line }) => ({ line, isWarning: true, message })),
  ];
}
