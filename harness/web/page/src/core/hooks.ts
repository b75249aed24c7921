import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError, call } from "./api";
import { locale } from "./words";

const RETRY_MS = 1500;

export interface Fetched<Value> {
  value?: Value;
  error?: ApiError;
  reload: () => void;
}

/** Fetches again when `version` changes, and shows the earlier value meanwhile. It waits out a server that has gone. */
export function useFetched<Value>(path: string | null, version: string | number = 0): Fetched<Value> {
  const [got, setGot] = useState<{ path?: string; value?: Value; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((earlier) => earlier + 1), []);
  const asked = useRef({ sent: 0, shown: 0 });
  const language = locale();
  useEffect(() => {
    if (path === null) return;
    // A slow answer is still shown unless a later one has been, so that a busy scoreboard keeps moving.
    const order = asked.current;
    const number = ++order.sent;
    let retry = 0;
    call<Value>("GET", path).then(
      (value) => {
        if (number < order.shown) return;
        order.shown = number;
        setGot({ path, value });
      },
      (error: ApiError) => {
        if (number < order.sent) return;
        setGot((earlier) => ({ path, value: earlier.path === path ? earlier.value : undefined, error }));
        if (retry === 0 && (error.isServerGone || [401, 429].includes(error.status)))
          retry = window.setTimeout(reload, RETRY_MS);
      },
    );
    return () => {
      clearTimeout(retry);
      retry = -1;
    };
  }, [path, version, round, language, reload]);
  return got.path === path ? { value: got.value, error: got.error, reload } : { reload };
}

export interface Action {
  isBusy: boolean;
  error?: ApiError;
  /** Does nothing while an earlier one is under way. */
  perform: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [status, setStatus] = useState<{ isBusy: boolean; error?: ApiError }>({ isBusy: false });
  const isBusy = useRef(false);
  const perform = (work: () => Promise<unknown>) => {
    if (isBusy.current) return;
    setStatus({ isBusy: (isBusy.current = true) });
    work().then(
      () => setStatus({ isBusy: (isBusy.current = false) }),
      (error) => setStatus({ isBusy: (isBusy.current = false), error: asApiError(error) }),
    );
  };
  return { ...status, perform };
}

export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return useCallback(() => setCount((count) => count + 1), []);
}

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener("hashchange", redraw);
    return () => removeEventListener("hashchange", redraw);
  }, [redraw]);
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export const hrefOf = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

export function useMedia(query: string): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    const media = matchMedia(query);
    media.addEventListener("change", redraw);
    return () => media.removeEventListener("change", redraw);
  }, [query, redraw]);
  return matchMedia(query).matches;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · umpire`;
  }, [title]);
}
