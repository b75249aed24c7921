import { render } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { adoptToken, type ApiError, call, currentToken, takeToken } from "./core/api";
import { Languages, RedrawAll } from "./core/context";
import { useRedraw, useRoute } from "./core/hooks";
import { recall, remember } from "./core/storage";
import { settleLocale, t } from "./core/words";
import { resumeDrafts } from "./session/draft";
import { Host } from "./hosted/host";
import { Join } from "./hosted/join";
import { Participant } from "./hosted/participant";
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

async function identify(): Promise<Caller> {
  const caller = await call<Caller>("GET", "/whoami");
  if (caller.role === "ticket") {
    adoptToken((await call<{ token: string }>("POST", "/ticket")).token);
    return identify();
  }
  // The host's stays with its tab, so that nobody who uses this browser later gets it.
  if (caller.role === "learner" || caller.role === "participant") remember("token", currentToken());
  if (caller.role === "learner") resumeDrafts();
  settleLocale(caller.locale);
  return caller;
}

function Learner() {
  const [view, key, problem] = useRoute();
  if (!key) return <Home />;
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
    const kept = recall("token");
    return (
      <Frame title={t("This page needs its link")}>
        <div class="card lone stack">
          <Empty title={t("This page needs its link")}>
            {t("Open the whole address that umpire printed, or the link that the host gave you.")}
          </Empty>
          {kept && kept !== currentToken() && (
            <button onClick={() => enter(kept)}>{t("Use the last one from this browser")}</button>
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
takeToken();
settleLocale("");
settleTheme();
render(<App />, document.body);
