// The server's stream of events, and its clock.

import { useEffect, useState } from "preact/hooks";
import type { Activity, Progress } from "../types";
import { type ApiError, asApiError, request } from "./api";
import { useRedraw } from "./hooks";
import { locale } from "./words";

/** The server speaks at least every five seconds. */
const SILENCE_MS = 15_000;
const RECONNECT_MS = 1000;

let serverAhead = 0;

/** In seconds since 1970, by the server's clock: that is the one that counts. */
export const serverNow = (): number => Date.now() / 1000 + serverAhead;

export function useServerNow(): number {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, [redraw]);
  return serverNow();
}

type ServerEvent<State> = Progress | { type: "state"; state: State; now: number } | { type: "clock"; now: number };

export interface Live<State> {
  state?: State;
  /** Of the task that sent any last. */
  progress: Progress[];
  /** Why it is not connected. */
  error?: ApiError;
  /** How often it has come back. The server may then have other packages. */
  returns: number;
}

const isSameTask = (a: Activity, b: Activity) => a.kind === b.kind && a.attempt === b.attempt;

function withEvent<State>(live: Live<State>, event: ServerEvent<State>): Live<State> {
  if (event.type === "clock") return live;
  if (event.type === "state")
    return { state: event.state, progress: live.progress, returns: live.returns + (live.error ? 1 : 0) };
  // A solution may be tried in a second form, and its cases then start over.
  const goesOn = (earlier: Progress) =>
    event.type === "case" &&
    earlier.type === "case" &&
    event.done !== 1 &&
    isSameTask(earlier.activity, event.activity);
  return { ...live, progress: [...live.progress.filter(goesOn), event] };
}

async function readEvents<State>(path: string, aborter: AbortController, take: (event: ServerEvent<State>) => void) {
  const giveUpLater = () => setTimeout(() => aborter.abort(), SILENCE_MS);
  let silence = giveUpLater();
  try {
    const response = await request("GET", path, { signal: aborter.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      clearTimeout(silence);
      silence = giveUpLater();
      const messages = (unread + piece.value).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages) take(JSON.parse(message.slice("data: ".length)) as ServerEvent<State>);
    }
  } finally {
    clearTimeout(silence);
  }
}

/** A browser allows six connections to a server, so a tab that is out of sight gives its own up. */
export function useLive<State>(path: string): Live<State> {
  const [live, setLive] = useState<Live<State>>({ progress: [], returns: 0 });
  const language = locale();
  useEffect(() => {
    let aborter: AbortController | undefined;
    let timer = 0;
    const disconnect = () => {
      clearTimeout(timer);
      aborter?.abort();
      aborter = undefined;
    };
    const connect = () => {
      disconnect();
      const own = (aborter = new AbortController());
      const take = (event: ServerEvent<State>) => {
        if ("now" in event) serverAhead = event.now - Date.now() / 1000;
        setLive((earlier) => withEvent(earlier, event));
      };
      const retry = (cause?: unknown) => {
        if (aborter !== own) return;
        const error = asApiError(cause);

        setLive((earlier) => ({ ...earlier, progress: [], error }));
        timer = window.setTimeout(connect, RECONNECT_MS);
      };
      readEvents(path, own, take).then(retry, retry);
    };
    const onVisibility = () => {
      setLive((earlier) => ({ ...earlier, progress: [] }));
      if (document.hidden) disconnect();
      else connect();
    };
    document.addEventListener("visibilitychange", onVisibility);
    connect();
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      disconnect();
    };
  }, [path, language]);
  return live;
}
