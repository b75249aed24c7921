import { useState } from "preact/hooks";
import { call } from "../core/api";
import { useAction } from "../core/hooks";
import { keep, kept } from "../core/kept";
import { t } from "../core/words";
import { Busy, Failure, Field, Figures, LanguagePicker, Notice } from "../parts/basics";
import { Dialog } from "../parts/dialog";
import { Block } from "../parts/texts";
import type { Imported } from "../types";
import { useUsualLanguage } from "./start_test";

/** So that closing the dialog by a slip loses nothing. */
const UNSENT = "pasted problem";

type Fields = Partial<Record<"text" | "title" | "signature" | "model" | "language", string>>;

const fieldsOf = (event: Event): Fields => Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));

function Summary({
  imported,
  onPractise,
  onReplace,
}: {
  imported: Imported;
  onPractise: () => void;
  onReplace: () => void;
}) {
  const figures = [
    [t("Examples"), imported.examples],
    [t("Rules"), imported.rules],
    [t("Hidden tests"), imported.hidden_tests],
  ];
  return (
    <>
      <Notice
        tone={imported.was_there ? "caution" : "good"}
        actions={imported.was_there && <button onClick={onReplace}>{t("Replace it")}</button>}
      >
        {imported.was_there
          ? t("{0} was there already, and is unchanged.", imported.name)
          : t("{0} was added.", imported.name)}
      </Notice>
      <Figures figures={figures} />
      {imported.hidden_tests === 0 && <p>{t("With no hidden tests, it is graded on its examples alone.")}</p>}
      {imported.remarks.map((remark) => (
        <Notice tone="caution">{remark}</Notice>
      ))}
      {imported.unread.length > 0 && (
        <Block label={t("Constraints that were not understood")}>{imported.unread.join("\n")}</Block>
      )}
      {imported.examples + imported.hidden_tests > 0 && (
        <div class="row end">
          <button class="primary" onClick={onPractise}>
            {t("Practise it")}
          </button>
        </div>
      )}
    </>
  );
}

interface AddProblemProps {
  onAdded: () => void;
  onPractise: (key: string) => void;
  onClose: () => void;
}

export function AddProblem({ onAdded, onPractise, onClose }: AddProblemProps) {
  const [language, setLanguage] = useUsualLanguage();
  const [imported, setImported] = useState<Imported>();
  const action = useAction();
  const unsent = kept<Fields>(UNSENT) ?? {};
  const [sent, setSent] = useState<Fields>({});
  const send = (fields: Fields, replaces: boolean) =>
    action.perform(async () => {
      const made = await call<Imported>("POST", "/problems", { ...fields, replaces });
      if (!made.was_there) keep(UNSENT, undefined);
      setSent(fields);
      setImported(made);
      onAdded();
    });
  const add = (event: Event) => {
    event.preventDefault();
    send(fieldsOf(event), false);
  };
  const busy = action.isBusy && <Busy>{t("Reading it, and making tests…")}</Busy>;
  return (
    <Dialog isWide={!imported} title={t("Add a problem")} onClose={onClose}>
      {imported ? (
        <>
          <Summary imported={imported} onPractise={() => onPractise(imported.key)} onReplace={() => send(sent, true)} />
          <Failure error={action.error} />
          {busy}
        </>
      ) : (
        <form class="stack" onSubmit={add} onInput={(event) => keep(UNSENT, fieldsOf(event))}>
          <Field
            label={t("The problem's page")}
            help={t("On Programmers, Baekjoon or LeetCode, select the whole page, copy it, and paste it here.")}
          >
            <textarea name="text" defaultValue={unsent.text} rows={8} required spellcheck={false} />
          </Field>
          <div class="fields">
            <Field label={t("Title (if the page has none)")}>
              <input name="title" defaultValue={unsent.title} />
            </Field>
            <Field label={t("The function's first line (optional)")}>
              <input
                name="signature"
                defaultValue={unsent.signature}
                class="mono"
                spellcheck={false}
                placeholder="int solution(int[] a)"
              />
            </Field>
          </div>
          <Field
            label={t("An accepted solution (optional)")}
            help={t("With one, hidden tests are made from the constraints.")}
          >
            <textarea name="model" defaultValue={unsent.model} class="mono" rows={4} spellcheck={false} />
          </Field>
          <Failure error={action.error} />
          <div class="row">
            <LanguagePicker value={language} onChange={setLanguage} />
            {busy}
            <button class="primary push" type="submit">
              {t("Add")}
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
