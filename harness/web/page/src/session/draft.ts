// One solution file as it is typed. It is saved shortly after each change, and never over a version it has not seen.

import { type ApiError, call, currentToken } from "../core/api";
import { recall, recalledKeys, remember } from "../core/storage";

const TYPING_PAUSE_MS = 400;
const RETRY_MS = 1500;

interface OnDisk {
  name: string;
  text: string;
  version: string;
  starter: string;
}

/** What this browser keeps until the server has it. */
interface Unsaved {
  text: string;
  base: string;
  sent?: string;
}

export class Draft {
  name = "";
  text = "";
  starter = "";
  /** Grows when the text changes other than by typing. */
  revision = 0;
  error?: ApiError;
  /** The other side's version, while both have changes. */
  conflict?: OnDisk;
  /** What was here before another editor's save took its place. */
  replaced?: string;
  readonly listeners = new Set<() => void>();

  /** The text at `base`, if it is known. */
  private savedText? = "";
  /** What the file held when it went missing. */
  private removedText?: string;
  private base = "";
  /** The last text that went out with no answer. The server may have it all the same. */
  private sent?: string;
  private seenVersion?: string;
  private ownsBackup = false;
  private timer = 0;
  /** Requests go one at a time, so that each knows what the last one left. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly backupKey: string,
  ) {
    void this.enqueue(() => this.load());
  }

  get isLoaded(): boolean {
    return this.revision > 0;
  }

  get isSaved(): boolean {
    return this.text === this.savedText && this.sent === undefined && !this.conflict;
  }

  get isOnDisk(): boolean {
    return this.base !== "";
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.changed();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.save(), TYPING_PAUSE_MS);
  }

  /** The editor's Undo takes it back. */
  replace(text: string): void {
    this.revision++;
    this.replaced = undefined;
    this.edit(text);
    this.changed();
  }

  save(): Promise<void> {
    return this.enqueue(() => this.send());
  }

  /** The server tells of the version on disk. */
  notice(version: string): void {
    if (version === this.seenVersion) return;
    this.seenVersion = version;
    void this.enqueue(() => this.catchUp());
  }

  resolve(keepsMine: boolean): void {
    const theirs = this.conflict;
    if (!theirs) return;
    this.conflict = undefined;
    this.rebase(theirs);
    this.replace(keepsMine ? this.text : theirs.text);
    void this.save();
  }

  dismissReplaced(): void {
    this.replaced = undefined;
    this.changed();
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    const fail = (error: ApiError) => {
      this.error = error;
      if (error.isServerGone || [401, 429].includes(error.status)) setTimeout(() => void this.enqueue(step), RETRY_MS);
    };
    this.queue = this.queue
      .then(step)
      .catch(fail)
      .then(() => this.changed());
    return this.queue;
  }

  private changed(): void {
    const unsaved: Unsaved = { text: this.text, base: this.base, sent: this.sent };
    if (this.isLoaded && !this.isSaved) remember(this.backupKey, JSON.stringify(unsaved));
    // Another tab's unsaved text may be there in place of ours.
    if (this.isLoaded && this.isSaved && this.ownsBackup) remember(this.backupKey, null);
    this.ownsBackup = !this.isSaved;
    if (this.isLoaded) remember(this.backupKey, this.replaced ?? null, "sessionStorage");
    for (const listener of this.listeners) listener();
  }

  private rebase(file: OnDisk): void {
    this.base = file.version;
    this.savedText = file.text;
    this.sent = this.removedText = undefined;
  }

  private async load(): Promise<void> {
    if (this.isLoaded) return;
    const file = await call<OnDisk>("GET", this.path);
    const unsaved = JSON.parse(recall(this.backupKey) ?? "null") as Unsaved | null;
    this.rebase(file);
    this.name = file.name;
    this.starter = file.starter;
    this.text = unsaved?.text ?? file.text;
    this.error = undefined;
    this.ownsBackup = unsaved !== null;
    this.replaced = recall(this.backupKey, "sessionStorage") ?? undefined;
    this.revision++;
    if (unsaved && file.version && !this.isSaved && unsaved.base !== file.version && unsaved.sent !== file.text) {
      this.base = unsaved.base;
      this.savedText = undefined;
      this.conflict = file;
    }
    void this.save();
  }

  private async catchUp(): Promise<void> {
    if (!this.isLoaded) return this.load();
    if (this.seenVersion !== this.base || this.error) await this.compareWithDisk();
  }

  private async compareWithDisk(): Promise<void> {
    const file = await call<OnDisk>("GET", this.path);
    this.error = undefined;
    // A file that comes back is then an edit from outside like any other.
    if (this.removedText === this.text && file.version !== "") this.savedText = this.removedText;
    if (file.version === this.base) {
      this.conflict = undefined;
    } else if (file.version === "") {
      // It was removed, or an editor is halfway through saving it. The text stays, and is now the only copy.
      const isTyping = !this.isSaved;
      this.removedText = this.savedText;
      if (this.text !== this.starter) this.savedText = undefined;
      this.base = "";
      this.conflict = undefined;
      if (!isTyping) return;
    } else if (file.text === this.text || file.text === this.sent || file.text === this.savedText) {
      this.conflict = undefined;
      this.rebase(file);
    } else if (this.isSaved) {
      if (this.text !== this.starter) this.replaced ??= this.text;
      this.rebase(file);
      this.text = file.text;
      this.revision++;
    } else {
      this.conflict = file;
    }
    void this.save();
  }

  private async send(): Promise<void> {
    // What was refused has been taken back.
    if (this.isLoaded && this.isSaved && this.error) return this.compareWithDisk();
    if (!this.isLoaded || this.conflict || this.isSaved) return;
    // Settles whether the server got the last one, before another is sent on top of it.
    if (this.sent !== undefined) {
      await this.compareWithDisk();
      this.sent = undefined;
      return;
    }
    const text = (this.sent = this.text);
    try {
      const { version } = await call<{ version: string }>("PUT", this.path, { text, base: this.base });
      this.rebase({ name: this.name, starter: this.starter, text, version });
      this.error = this.replaced = undefined;
      // If the file is removed at once, the server's state never changes, and so tells of nothing.
      setTimeout(() => void this.enqueue(() => this.catchUp()), RETRY_MS);
    } catch (error) {
      if (!(error as ApiError).isServerGone) this.sent = undefined;
      if ((error as ApiError).status !== 409) throw error;
      await this.compareWithDisk();
    }
  }
}

const drafts = new Map<string, Draft>();

const HOSTED = "/tests/mine/";

/** For the browser's storage. Participants who share a browser have the same paths. */
export const ownKey = (what: string, path: string): string =>
  `${what} ${path.startsWith(HOSTED) ? currentToken().slice(0, 8) : ""}${path}`;

/** It lives as long as the page, so that it goes on saving while another problem is shown. */
export function draftAt(path: string): Draft {
  const draft = drafts.get(path) ?? new Draft(path, ownKey("draft", path));
  drafts.set(path, draft);
  return draft;
}

/** Saves what was typed while an earlier server was gone, without waiting for that problem to be opened. */
export function resumeDrafts(role: "learner" | "participant"): void {
  const start = ownKey("draft", role === "learner" ? "/" : HOSTED);
  for (const key of recalledKeys()) if (key.startsWith(start)) draftAt(key.slice(key.indexOf("/")));
}

export const saveDrafts = (): Promise<unknown> => Promise.all([...drafts.values()].map((draft) => draft.save()));

document.addEventListener("visibilitychange", () => void saveDrafts());
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => !draft.isSaved && (draft.error ?? draft.conflict))) event.preventDefault();
});
