import { useState } from "preact/hooks";
import { call } from "../core/api";
import { useAction, useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, Empty, Failure, Field, Notice } from "../parts/basics";
import { Dialog } from "../parts/dialog";
import { Icon } from "../parts/icon";
import { argumentsIn, Block, InputBlock } from "../parts/texts";
import { caseTitle } from "../results/grade";
import type { OwnCase, ProblemBrief } from "../types";

interface CasesProps {
  /** Of the problem. */
  path: string;
  problem: ProblemBrief;
  hasModel: boolean;
}

function CaseForm({ path, problem, hasModel, given, onClose }: CasesProps & { given: OwnCase; onClose: () => void }) {
  const named = given.input ? argumentsIn(given.input, problem) : null;
  const [parts, setParts] = useState(named ?? [given.input]);
  const [answer, setAnswer] = useState(given.answer ?? "");
  const action = useAction();
  const save = (event: Event) => {
    event.preventDefault();
    const input = parts.join("\n") + (named ? "\n" : "");
    const edited = { name: given.name, version: given.version, input, answer: answer || null };
    action.perform(async () => {
      await call("POST", `${path}/check`, { input });
      await call("POST", `${path}/cases`, edited);
      onClose();
    });
  };
  const help = hasModel
    ? t("Leave it empty, and the model solution answers.")
    : t("Leave it empty to only see the output.");
  return (
    <Dialog title={given.name ? caseTitle(`cases/${given.name}`) : t("Add a case")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {parts.map((part, i) => (
          <Field key={i} label={(named && problem.parameters[i]) ?? t("Input")}>
            {named ? (
              <input
                class="mono"
                spellcheck={false}
                value={part}
                onInput={(event) => setParts(parts.with(i, event.currentTarget.value))}
              />
            ) : (
              <textarea
                class="mono"
                rows={6}
                spellcheck={false}
                value={part}
                onInput={(event) => setParts([event.currentTarget.value])}
              />
            )}
          </Field>
        ))}
        {!problem.is_dialogue && (
          <Field label={t("Expected")} help={help}>
            <textarea
              class="mono"
              rows={2}
              spellcheck={false}
              value={answer}
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
          </Field>
        )}
        <Failure error={action.error} />
        <div class="row end">
          <button class="primary" type="submit">
            {t("Save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function OwnCases(props: CasesProps & { version: string }) {
  const { problem, version } = props;
  const path = `${props.path}/cases`;
  const fetched = useFetched<OwnCase[]>(path, version);
  const [edited, setEdited] = useState<OwnCase>();
  const [removed, setRemoved] = useState<OwnCase[]>([]);
  const action = useAction();
  if (!fetched.value) return <Awaiting {...fetched} />;
  const remove = async (own: OwnCase) => {
    await call("DELETE", `${path}/${encodeURIComponent(own.name)}`, { version: own.version });
    if (!own.fault) setRemoved((before) => [...before, own]);
  };
  const last = removed.at(-1);
  const putBack = async (own: OwnCase) => {
    await call("POST", path, { name: "", version: "", input: own.input, answer: own.answer });
    setRemoved((before) => before.filter((other) => other !== own));
  };
  const blank = { name: "", version: "", input: problem.sample_input, answer: null, fault: "" };
  const add = (
    <button onClick={() => setEdited(blank)}>
      <Icon name="plus" />
      {t("Add a case")}
    </button>
  );
  return (
    <div class="stack">
      <Failure error={action.error} />
      {fetched.value.map((own) => (
        <div key={own.name} class="stack tight own-case">
          <div class="row">
            <strong>{caseTitle(`cases/${own.name}`)}</strong>
            <button class="quiet push" disabled={own.fault !== ""} onClick={() => setEdited(own)}>
              {t("Edit")}
            </button>
            {/* The second half of a double click would land on the case that has moved up. */}
            <button class="quiet" onClick={(event) => event.detail < 2 && action.perform(() => remove(own))}>
              {t("Remove")}
            </button>
          </div>
          {own.fault ? (
            <Notice>{own.fault}</Notice>
          ) : (
            <div class="pair">
              <InputBlock input={own.input} problem={problem} />
              {own.answer !== null && <Block label={t("Expected")}>{own.answer.trimEnd()}</Block>}
            </div>
          )}
        </div>
      ))}
      {fetched.value.length === 0 && (
        <Empty title={t("No cases of your own yet")}>{t("Run tries them after the samples.")}</Empty>
      )}
      <div class={fetched.value.length ? "row" : "row centre"}>
        {add}
        {last && (
          <button onClick={(event) => event.detail < 2 && action.perform(() => putBack(last))}>
            {t("Undo the removal")}
          </button>
        )}
      </div>
      {edited && <CaseForm {...props} given={edited} onClose={() => setEdited(undefined)} />}
    </div>
  );
}
