import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { ApiError } from "../core/api";
import { Languages } from "../core/context";
import { meaningOf, t } from "../core/words";
import type { Verdict } from "../types";
import { Icon } from "./icon";

export type Tone = "good" | "bad" | "caution" | "plain";

export const toneOf = (verdict: Verdict): Tone =>
  verdict === "AC" ? "good" : verdict === "SKIP" ? "plain" : verdict === "JE" ? "caution" : "bad";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <Badge tone={toneOf(verdict)}>{meaningOf(verdict)}</Badge>;
}

interface NoticeProps {
  tone?: Tone;
  children: ComponentChildren;
  actions?: ComponentChildren;
}

export function Notice({ tone = "plain", children, actions }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <div class="notice-text">{children}</div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

export function Failure({ error, retry }: { error?: ApiError; retry?: () => void }) {
  if (!error) return null;
  const again = retry && <button onClick={retry}>{t("Try again")}</button>;
  return (
    <Notice tone={error.wasStopped ? "plain" : "bad"} actions={again}>
      {error.message}
    </Notice>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Busy({ children }: { children?: ComponentChildren }) {
  return (
    <div class="busy" role="status">
      <span class="spinner" />
      {children ?? t("Loading…")}
    </div>
  );
}

/** What stands in for something that has not come yet. */
export function Awaiting({ error, reload }: { error?: ApiError; reload?: () => void }) {
  return <div class="awaiting">{error ? <Failure error={error} retry={reload} /> : <Busy />}</div>;
}

export function Figures({ figures }: { figures: (string | number)[][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name} class="card">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Field({ label, help, children }: { label: string; help?: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      {children}
      {help && <span class="help">{help}</span>}
    </label>
  );
}

interface LanguagePickerProps {
  value: string;
  /** Empty for all. */
  allowed?: string[];
  onChange: (id: string) => void;
}

export function LanguagePicker({ value, allowed = [], onChange }: LanguagePickerProps) {
  const offered = useContext(Languages).filter(({ id }) => !allowed.length || allowed.includes(id) || id === value);
  return (
    <select name="language" aria-label={t("Language")} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
      {offered.map(({ id, name, is_installed }) => (
        <option key={id} value={id} disabled={!is_installed}>
          {is_installed ? name : t("{0} (not installed)", name)}
        </option>
      ))}
    </select>
  );
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = (button: HTMLElement) => {
    button.parentElement?.querySelector("input")?.select();
    // The newer clipboard interface is withheld from pages without TLS.
    setCopied(document.execCommand("copy"));
    button.focus();
  };
  return (
    <div class="row copy">
      <input readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
      <button onClick={(event) => copy(event.currentTarget)} onBlur={() => setCopied(false)}>
        <Icon name={isCopied ? "check" : "copy"} />
        {isCopied ? t("Copied") : t("Copy")}
      </button>
    </div>
  );
}
