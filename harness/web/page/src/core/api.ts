import { recall, remember } from "./storage";
import { locale, t } from "./words";

export class ApiError extends Error {
  /** `status` is 0 if the server did not answer. */
  constructor(
    message: string,
    readonly status: number,
    readonly wasStopped = false,
  ) {
    super(message);
  }

  get isServerGone(): boolean {
    return this.status === 0 || (this.status >= 502 && this.status <= 504);
  }
}

export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError(t("The server does not answer."), 0);

let token = "";

export const currentToken = (): string => token;

/** Takes the token out of the address, which may be on a projector. Each tab keeps its own. */
export function takeToken(): void {
  const inLink = /^#token=(\w+)/.exec(location.hash)?.[1];
  if (inLink) history.replaceState(null, "", location.pathname);
  adoptToken(inLink ?? recall("token", "sessionStorage") ?? recall("token") ?? "");
}

export function adoptToken(given: string): void {
  token = given;
  remember("token", given || null, "sessionStorage");
}

export async function request(method: string, path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { "Authorization": `Bearer ${token}`, "Accept-Language": locale(), ...init.headers };
  const response = await fetch(`/api${path}`, { ...init, method, headers });
  if (response.ok) return response;
  const told = (await response.json().catch(() => ({}))) as { error?: string; stopped?: boolean };
  throw new ApiError(told.error ?? t("The server does not answer."), response.status, told.stopped);
}

/** Throws ApiError. */
export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  try {
    const init = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
    return (await (await request(method, path, init)).json()) as Answer;
  } catch (error) {
    throw asApiError(error);
  }
}

export async function download(path: string, fileName: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request("GET", path)).blob());
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const problemPath = (test: string, problem: string): string => `${test}/problems/${encodeURIComponent(problem)}`;
