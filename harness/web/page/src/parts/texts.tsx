// Text that a person typed into the page, and results as the server drew them.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../core/words";
import type { ProblemBrief } from "../types";

declare const trustedTypes:
  | { createPolicy(name: string, rules: { createHTML(html: string): string }): { createHTML(html: string): string } }
  | undefined;

// The page's security policy lets nothing but this turn a string into markup.
const fromServer =
  typeof trustedTypes === "undefined"
    ? undefined
    : trustedTypes.createPolicy("results", { createHTML: (html) => html });

/** For the server's drawings alone, in which it has escaped all users' text. */
export function Drawn({ html }: { html: string | undefined }) {
  const markup = useMemo(() => ({ __html: fromServer?.createHTML(html ?? "") ?? html ?? "" }), [html]);
  return html?.trim() ? <div class="stack" dangerouslySetInnerHTML={markup} /> : null;
}

export function Block({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="block">
      <span class="label">{label}</span>
      <pre tabIndex={0}>{children || <span class="faint">{t("(nothing)")}</span>}</pre>
    </div>
  );
}

/** A function's input is a line for each argument. Null for any other. */
export function argumentsIn(input: string, problem: ProblemBrief): string[] | null {
  const lines = input.replace(/\n$/, "").split("\n");
  return !problem.is_dialogue && lines.length === problem.parameters.length ? lines : null;
}

export function InputBlock({ input, problem }: { input: string; problem: ProblemBrief }) {
  const named = argumentsIn(input, problem)?.map((value, i) => `${problem.parameters[i]} = ${value}`);
  return <Block label={t("Input")}>{named?.join("\n") ?? input.trimEnd()}</Block>;
}
