import { useEffect, useRef, useState } from "preact/hooks";
import { call, newKey } from "../core/api";
import { useAction } from "../core/hooks";
import { useKept } from "../core/kept";
import { numberText, t } from "../core/words";
import { Busy, Empty, Failure, Notice, toneOf } from "../parts/basics";
import type { GameTurn, ProblemBrief, Turn } from "../types";

/** An interactive problem, played by hand against its real judge. */
function Turns({ turns }: { turns: Turn[] }) {
  return (
    <table class="turns">
      <tr>
        <th class="number">#</th>
        <th>{t("You")}</th>
        <th>{t("Judge")}</th>
      </tr>
      {turns.map(({ number, said, reply }, i) => (
        <tr key={i}>
          <td class="number">{number || ""}</td>
          <td>{said}</td>
          <td>{reply}</td>
        </tr>
      ))}
    </table>
  );
}

export function Game({ path, problem }: { path: string; problem: ProblemBrief }) {
  const [{ game, turns, last }, setMatch] = useKept<{ game: string; turns: Turn[]; last?: GameTurn }>(path, {
    game: "",
    turns: [],
  });
  const [line, setLine] = useState("");
  const action = useAction();
  const field = useRef<HTMLInputElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    field.current?.focus();
    foot.current?.scrollIntoView({ block: "nearest" });
  }, [last]);

  const begin = (adaptive: boolean) =>
    action.perform(async () => {
      const name = newKey();
      const opening = await call<GameTurn>("POST", path, { game: name, adaptive });
      const lines = opening.reply.trimEnd().split("\n");
      const nameOf = (i: number) =>
        problem.has_questions && problem.parameters[i] ? `${problem.parameters[i]} = ` : "";
      setMatch({
        game: name,
        turns: lines.map((reply, i) => ({ number: 0, said: "", reply: nameOf(i) + reply })),
        last: opening,
      });
    });
  const say = (event: Event) => {
    event.preventDefault();
    action.perform(async () => {
      const turn = await call<GameTurn>("POST", `${path}/turns`, { game, line });
      const played = { number: (turns.at(-1)?.number ?? 0) + 1, said: line, reply: turn.reply.trimEnd() };
      setMatch({ game, turns: turn.refusal ? turns : [...turns, played], last: turn });
      if (!turn.refusal) setLine("");
    });
  };
  const ending = last?.ending;
  const help = problem.has_questions ? t("A question, or your answer after !") : t("What a solution would print");
  const figures = Object.entries(last?.metrics ?? {}).map(([name, value]) => ` · ${name}: ${numberText(value)}`);
  return (
    <div class="stack game">
      {!last && (
        <Empty title={t("Play it by hand")}>{t("You take the solution's place, and the real judge replies.")}</Empty>
      )}
      {last && <Turns turns={turns} />}
      {last?.refusal && <Notice tone="caution">{t("Not counted: {0}", last.refusal)}</Notice>}
      {ending && (
        <Notice tone={toneOf(ending.verdict)}>
          {ending.verdict === "AC" ? t("You won.") : ending.message}
          {figures}
        </Notice>
      )}
      <Failure error={action.error} />
      {last && !ending && (
        <form class="row" onSubmit={say}>
          <input
            ref={field}
            class="mono grow"
            required
            autocomplete="off"
            aria-label={help}
            placeholder={help}
            value={line}
            onInput={(event) => setLine(event.currentTarget.value)}
          />
          <button class="primary" type="submit">
            {t("Send")}
          </button>
        </form>
      )}
      <div ref={foot} class={last ? "row" : "row centre"}>
        <button onClick={() => begin(false)}>{t("New game")}</button>
        {problem.has_adaptive_judge && <button onClick={() => begin(true)}>{t("Against a changing secret")}</button>}
        {action.isBusy && !last && <Busy />}
      </div>
    </div>
  );
}
