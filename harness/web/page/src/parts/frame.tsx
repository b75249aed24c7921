import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { ApiError } from "../core/api";
import { RedrawAll } from "../core/context";
import { useTitle } from "../core/hooks";
import { useServerNow } from "../core/live";
import { recall, remember } from "../core/storage";
import { chooseLocale, clockText, locale, t } from "../core/words";
import { Notice } from "./basics";
import { Icon } from "./icon";

const LAST_SECONDS = 300;

export function settleTheme(): void {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme") ?? preferred;
}

function Preferences() {
  const redrawAll = useContext(RedrawAll);
  const other = locale() === "ko" ? "en" : "ko";
  const switchLocale = () => {
    chooseLocale(other);
    redrawAll();
  };
  const switchTheme = () => {
    const { dataset } = document.documentElement;
    remember("theme", (dataset.theme = dataset.theme === "dark" ? "light" : "dark"));
  };
  return (
    <div class="row preferences">
      <button class="quiet" lang={other} onClick={switchLocale}>
        {other === "ko" ? "한국어" : "English"}
      </button>
      <button class="quiet square" aria-label={t("Light or dark")} title={t("Light or dark")} onClick={switchTheme}>
        <Icon name="theme" />
      </button>
    </div>
  );
}

interface FrameProps {
  title: string;
  /** Where the name leads. */
  home?: string;
  navigation?: ComponentChildren;
  controls?: ComponentChildren;
  notices?: ComponentChildren;
  /** Why the page has lost its server. */
  trouble?: ApiError;
  children: ComponentChildren;
}

export function Frame({ title, home, navigation, controls, notices, trouble, children }: FrameProps) {
  useTitle(title);
  return (
    <div class="frame">
      <header class="bar">
        <a class="brand" href={home} aria-label={home && t("Home")}>
          <img src="/icon.svg" alt="" />
          <span>umpire</span>
        </a>
        <nav>{navigation}</nav>
        <div class="row controls">{controls}</div>
        <Preferences />
      </header>
      <div class="banners">
        {trouble && (
          <Notice tone="bad">
            {trouble.isServerGone
              ? t("The server is not answering. What you type is kept in this browser, and saved when it is back.")
              : trouble.message}
          </Notice>
        )}
        {notices}
      </div>
      <main>{children}</main>
    </div>
  );
}

export function Clock({ endsAt, isOver }: { endsAt: number; isOver: boolean }) {
  const left = endsAt - useServerNow();
  const hasStopped = isOver || left <= 0;
  return (
    <span
      class={`clock ${hasStopped ? "over" : left < LAST_SECONDS ? "urgent" : ""}`}
      role="timer"
      aria-label={t("Time left")}
    >
      <Icon name="clock" />
      {isOver ? t("Finished") : hasStopped ? t("Time is up") : clockText(Math.ceil(left))}
    </span>
  );
}

export function NavLink({ href, isHere, children }: { href: string; isHere: boolean; children: ComponentChildren }) {
  return (
    <a href={href} aria-current={isHere ? "page" : undefined}>
      {children}
    </a>
  );
}
