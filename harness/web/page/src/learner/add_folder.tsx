import { useState } from "preact/hooks";
import { call } from "../core/api";
import { useAction } from "../core/hooks";
import { numberText, t } from "../core/words";
import { Busy, Failure, Field, Notice } from "../parts/basics";
import { Dialog } from "../parts/dialog";
import { Block } from "../parts/texts";

interface Added {
  problems: number;
  faults: string[];
}

export function AddFolder({ onAdded, onClose }: { onAdded: () => void; onClose: () => void }) {
  const [added, setAdded] = useState<Added>();
  const action = useAction();
  const add = (event: Event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    setAdded(undefined);
    action.perform(() => call<Added>("POST", "/library", fields).then(setAdded).then(onAdded));
  };
  return (
    <Dialog title={t("Add a folder")} onClose={onClose}>
      <form class="stack" onSubmit={add}>
        <Field
          label={t("Its path on this computer")}
          help={t("testcase-ac, a Baekjoon backup, a BaekjoonHub or LeetHub repository, or packages. It is only read.")}
        >
          <input name="folder" class="mono" required spellcheck={false} placeholder="~/testcase-ac" />
        </Field>
        <Failure error={action.error} />
        {added && <Notice tone="good">{t("Problems added: {0}", numberText(added.problems))}</Notice>}
        {added && added.faults.length > 0 && (
          <Block label={t("These could not be read in full")}>{added.faults.join("\n")}</Block>
        )}
        <div class="row">
          {action.isBusy && <Busy>{t("Looking for problems…")}</Busy>}
          <button class="primary push" type="submit">
            {t("Add")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
