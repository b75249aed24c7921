import { korean } from "../korean";
import type { Verdict } from "../types";
import { recall, remember } from "./storage";

export type Locale = "en" | "ko";

let current: Locale = "en";

export const locale = (): Locale => current;

/** The reader's own choice comes first, then the command's, then the browser's. */
export function settleLocale(fromServer: string): void {
  current = (recall("locale") ?? (fromServer || navigator.language)).startsWith("ko") ? "ko" : "en";
  document.documentElement.lang = current;
}

export function chooseLocale(chosen: Locale): void {
  remember("locale", chosen);
  current = document.documentElement.lang = chosen;
}

/** English text is its own key, so the compiler refuses any that has no Korean. `{0}` is the first value. */
export function t(english: keyof typeof korean, ...values: (string | number)[]): string {
  const text: string = current === "ko" ? korean[english] : english;
  return text.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

export function meaningOf(verdict: Verdict): string {
  return {
    AC: t("Accepted"),
    WA: t("Wrong answer"),
    TLE: t("Time limit exceeded"),
    MLE: t("Memory limit exceeded"),
    OLE: t("Output limit exceeded"),
    RTE: t("Run-time error"),
    CE: t("Compile error"),
    JE: t("Judge error"),
    SKIP: t("Not run"),
  }[verdict];
}

export const numberText = (value: number): string => value.toLocaleString(current, { maximumFractionDigits: 2 });

export const scoreText = (score: number, most: number | null): string =>
  most === null ? numberText(score) : `${numberText(score)} / ${numberText(most)}`;

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const two = (part: number) => String(part).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes}:${two(whole % 60)}`;
}

export const dateText = (time: number): string =>
  new Date(time * 1000).toLocaleString(current, { dateStyle: "medium", timeStyle: "short" });

export const timeText = (time: number): string =>
  new Date(time * 1000).toLocaleTimeString(current, { timeStyle: "short" });

export const usageText = (cpuMs: number, memoryKib: number): string =>
  `${Math.round(cpuMs)} ms · ${(memoryKib / 1024).toFixed(1)} MiB`;
