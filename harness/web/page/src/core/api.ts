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

let isLearner = false;

export const currentToken = (): string => token;

/** `serve` has a new token each time that it starts. The tab that it opens leaves that for the older ones. */
export function followRestarts(): void {
  isLearner = true;
}

/** Not a secret, but not to be guessed either. The server knows a repeated request by it. */
export const newKey = (): string => crypto.getRandomValues(new BigUint64Array(2)).join("");

/** Takes the token out of the address, which may be on a projector. Each tab keeps its own. Gives the one it had. */
export function takeToken(): string {
  const inLink = /^#token=(\w+)/.exec(location.hash)?.[1];
  const earlier = recall("token", "sessionStorage");
  if (inLink) history.replaceState(null, "", location.pathname);
  adoptToken(inLink ?? earlier ?? recall("token") ?? "");
  return earlier ?? "";
}

export function adoptToken(given: string): void {
  token = given;
  remember("token", given || null, "sessionStorage");
}

export async function request(method: string, path: string, init: RequestInit = {}): Promise<Response> {
  const sent = token;
  const headers = { "Authorization": `Bearer ${sent}`, "Accept-Language": locale(), ...init.headers };
  const response = await fetch(`/api${path}`, { ...init, method, headers });
  if (response.ok) return response;
  if (response.status === 401 && isLearner) {
    adoptToken(recall("token") ?? sent);
    if (token !== sent) return request(method, path, init);
    throw new ApiError(
      t("umpire was started again. Open the new link that it printed, and this tab goes on too."),
      401,
    );
  }
  const told = (await response.json().catch(() => ({}))) as { error?: string; stopped?: boolean };
  throw new ApiError(told.error ?? t("The server does not answer."), response.status, told.stopped);
}

/** Throws ApiError. */
export async function call<Answer>(method: string, path: string, body?: object, asToken?: string): Promise<Answer> {
  try {
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(asToken && { Authorization: `Bearer ${asToken}` }),
    };
    const init = { body: body && JSON.stringify(body), headers };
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
