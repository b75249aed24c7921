import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../core/hooks";
import { t } from "../core/words";
import { Failure } from "./basics";
import { Icon } from "./icon";

interface DialogProps {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** The browser's own modal dialog keeps the focus inside, and closing it gives the focus back. */
export function Dialog({ title, isWide, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-label={title} onCancel={cancel} onClose={onClose}>
      <h2>{title}</h2>
      <div class="stack">{children}</div>
      <button class="quiet square close" aria-label={t("Close")} onClick={onClose}>
        <Icon name="cross" />
      </button>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  verb: string;
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ title, verb, act, onClose, children }: ConfirmProps) {
  const action = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    action.perform(() => act().then(onClose));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <Failure error={action.error} />
        <div class="row end">
          <button type="button" onClick={onClose}>
            {t("Cancel")}
          </button>
          <button class="primary" type="submit">
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
