// What a tab keeps over a reload, or a look at another page: filters, the chosen tab, how far it was scrolled.

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

export const keep = (key: string, value: unknown): void =>
  remember(`kept ${key}`, value === undefined ? null : JSON.stringify(value), "sessionStorage");

export const kept = <Value>(key: string): Value | undefined =>
  (JSON.parse(recall(`kept ${key}`, "sessionStorage") ?? "null") as Value | null) ?? undefined;

/** As useState. The component must not outlive its key. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => kept<Value>(key) ?? initial);
  const set = (next: Value) => {
    keep(key, next);
    setValue(next);
  };
  return [value, set];
}

/** Scrolls the element to where it was, and follows it until the result is called. */
export function keepScroll(key: string, element: Element): () => void {
  const top = kept<number>(`scroll ${key}`) ?? 0;
  const follow = () => keep(`scroll ${key}`, element.scrollTop);
  element.scrollTop = top;
  // An editor has its full height only once it has measured itself.
  const frame = requestAnimationFrame(() => {
    element.scrollTop = top;
    element.addEventListener("scroll", follow);
  });
  return () => {
    cancelAnimationFrame(frame);
    element.removeEventListener("scroll", follow);
  };
}

export function useKeptScroll(key: string, selector: string): void {
  useLayoutEffect(() => {
    const element = document.querySelector(selector);
    return element ? keepScroll(key, element) : undefined;
  }, [key, selector]);
}
