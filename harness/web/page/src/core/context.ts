import { createContext } from "preact";
import type { Language } from "../types";

export const Languages = createContext<Language[]>([]);

/** Draws the whole page again, as a change of language needs. */
export const RedrawAll = createContext<() => void>(() => undefined);
