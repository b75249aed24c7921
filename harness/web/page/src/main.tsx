import { render } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { adoptToken, type ApiError, call, currentToken, followRestarts, takeToken } from "./core/api";
import { Languages, RedrawAll } from "./core/context";
import { useRedraw, useRoute } from "./core/hooks";
import { keep, kept } from "./core/kept";
import { recall, remember } from "./core/storage";
import { settleLocale, t } from "./core/words";
import { resumeDrafts } from "./session/draft";
import { Host } from "./hosted/host";
import { Join } from "./hosted/join";
import { Participant } from "./hosted/participant";
import { Daily } from "./learner/daily";
import { Home } from "./learner/home";
import { Session } from "./learner/session";
import { Awaiting, Empty } from "./parts/basics";
import { Frame, settleTheme } from "./parts/frame";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/content.css";
import "./styles/code.css";
import "../shared/results.css";
import type { Caller } from "./types";

const cameByLink = location.hash.startsWith("#token=");
const earlierToken = takeToken();

/** A tab that a restart has left behind takes the token that a newer one was given. */
async function whoAmI(): Promise<Caller> {
  try {
    return await call<Caller>("GET", "/whoami");
  } catch (error) {
    const latest = recall("token");
    if ((error as ApiError).status !== 401 || cameByLink || !latest || latest === currentToken()) throw error;
    const caller = await call<Caller>("GET", "/whoami", undefined, latest);
    if (caller.role !== "learner") throw error;
    adoptToken(latest);
    return caller;
  }
}

async function wasHost(): Promise<boolean> {
  if (!earlierToken || earlierToken === currentToken()) return false;
  return (await call<Caller>("GET", "/whoami", undefined, earlierToken).catch(() => undefined))?.role === "host";
}

async function identify(): Promise<Caller> {
  const caller = await whoAmI();
  // The host's token is nowhere else in the browser, so a participant's link must not take its place.
  if (caller.role !== "host" && (await wasHost())) {
    adoptToken(earlierToken);
    keep("stayed host", true);
    return identify();
  }
  if (caller.role === "ticket") {
    adoptToken((await call<{ token: string }>("POST", "/ticket")).token);
    return identify();
  }
  // The host's stays with its tab, so that nobody who uses this browser later gets it.
  if (caller.role === "learner" || caller.role === "participant") remember("token", currentToken());
  if (caller.role === "learner" || caller.role === "participant") resumeDrafts(caller.role);
  if (caller.role === "learner") {
    followRestarts();
    if (cameByLink) history.replaceState(null, "", kept<string>("place") ?? "");
  }
  settleLocale(caller.locale);
  return caller;
}

function Learner() {
  const [view, key, problem] = useRoute();
  if (!location.hash.startsWith("#token=")) keep("place", location.hash);
  if (!key) return <Home />;
  if (view === "problem") return <Daily key={key} problemKey={key} />;
  return <Session key={key} sessionKey={key} problemId={problem} wantsReview={view === "review"} />;
}

function App() {
  const [caller, setCaller] = useState<Caller>();
  const [error, setError] = useState<ApiError>();
  const redrawAll = useRedraw();
  const enter = useCallback((token: string) => {
    adoptToken(token);
    identify().then(setCaller, setError);
  }, []);
  useEffect(() => enter(currentToken()), [enter]);

  const screen = () => {
    if (caller?.role === "learner") return <Learner />;
    if (caller?.role === "participant") return <Participant />;
    if (caller?.role === "host") return <Host />;
    if (caller?.role === "guest") return <Join onToken={enter} />;
    if (error?.status !== 401)
      return (
        <Frame title={t("Loading…")}>
          <Awaiting error={error} reload={() => enter(currentToken())} />
        </Frame>
      );
    const latest = recall("token");
    return (
      <Frame title={t("This page needs its link")}>
        <div class="card lone stack">
          <Empty title={t("This page needs its link")}>
            {t("Open the whole address that umpire printed, or the link that the host gave you.")}
          </Empty>
          {latest && latest !== currentToken() && (
            <button onClick={() => enter(latest)}>{t("Use the last one from this browser")}</button>
          )}
        </div>
      </Frame>
    );
  };
  return (
    <RedrawAll.Provider value={redrawAll}>
      <Languages.Provider value={caller?.languages ?? []}>{screen()}</Languages.Provider>
    </RedrawAll.Provider>
  );
}

// A link that is pasted into an open tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());
settleLocale("");
settleTheme();
render(<App />, document.body);
