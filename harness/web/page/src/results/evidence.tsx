import type { ComponentChildren } from "preact";
import { t } from "../core/words";
import { toneOf } from "../parts/basics";
import type { Evidence, ProblemBrief, Turn } from "../types";
import { differences } from "./difference";

/** Control characters would otherwise be invisible, and two outputs look the same. */
const spelledOut = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|\p{Cf}/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`);

interface BlockProps {
  label: string;
  /** The trees in the text, as the judge drew them. */
  drawing?: string | undefined;
  children: ComponentChildren;
}

export function Block({ label, drawing, children }: BlockProps) {
  return (
    <div class="block">
      <span class="label">{label}</span>
      <pre tabIndex={0}>{children || <span class="faint">{t("(nothing)")}</span>}</pre>
      {drawing && (
        <pre class="drawing" tabIndex={0}>
          {drawing}
        </pre>
      )}
    </div>
  );
}

/** A function's input is a line for each argument. Null for any other. */
export function argumentsIn(input: string, problem: ProblemBrief): string[] | null {
  const lines = input.replace(/\n$/, "").split("\n");
  return !problem.is_dialogue && lines.length === problem.parameters.length ? lines : null;
}

interface InputProps {
  input: string;
  drawing?: string | undefined;
  problem: ProblemBrief;
}

export function InputBlock({ input, drawing, problem }: InputProps) {
  const named = argumentsIn(spelledOut(input), problem)?.map((value, i) => (
    <div key={i}>
      <span class="faint">{problem.parameters[i]} = </span>
      {value}
    </div>
  ));
  return (
    <Block label={t("Input")} drawing={drawing}>
      {named ?? spelledOut(input.trimEnd())}
    </Block>
  );
}

function compared(text: string, other: string | undefined, tone: string): ComponentChildren {
  if (other === undefined || !text.trim()) return spelledOut(text.trimEnd());
  return differences(text, other).map((piece) =>
    piece.differs ? <mark class={tone}>{spelledOut(piece.text)}</mark> : spelledOut(piece.text),
  );
}

export function Turns({ turns, speaker }: { turns: Turn[]; speaker: string }) {
  return (
    <table class="turns">
      <thead>
        <tr>
          <th class="number">#</th>
          <th>{speaker}</th>
          <th>{t("Judge")}</th>
        </tr>
      </thead>
      <tbody>
        {turns.map(({ number, said, reply }, i) => (
          <tr key={i}>
            <td class="number">{number || ""}</td>
            <td>{spelledOut(said)}</td>
            <td>{spelledOut(reply)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface EvidenceProps {
  evidence: Evidence;
  problem: ProblemBrief;
  isUnjudged?: boolean;
}

export function EvidenceView({ evidence, problem, isUnjudged }: EvidenceProps) {
  const { verdict, message, input, expected = "", actual = "", stderr, hint, turns } = evidence;
  const isWrong = verdict === "WA";
  return (
    <div class="stack evidence">
      {message && verdict !== "AC" && <p class={`message ${toneOf(verdict)}`}>{message}</p>}
      {isUnjudged && verdict === "AC" && (
        <p class="faint">{t("It ran to its end. There is no answer to compare with.")}</p>
      )}
      {input !== undefined && <InputBlock input={input} drawing={evidence.input_drawing} problem={problem} />}
      {turns && <Turns turns={turns} speaker={t("Solution")} />}
      {input !== undefined && !turns && (
        <div class="pair">
          {!isUnjudged && !problem.is_dialogue && (
            <Block label={t("Expected")} drawing={evidence.expected_drawing}>
              {compared(expected, isWrong ? actual : undefined, "good")}
            </Block>
          )}
          <Block label={t("Actual")} drawing={evidence.actual_drawing}>
            {compared(actual, isWrong ? expected : undefined, "bad")}
          </Block>
        </div>
      )}
      {stderr && <Block label={t("Printed")}>{spelledOut(stderr.trimEnd())}</Block>}
      {hint && <Block label={t("Hint")}>{hint}</Block>}
    </div>
  );
}
