// What the server sends. harness/web/views.cpp makes these shapes; report.d.ts is generated from the report's schema.

import type * as report from "./report";

export type Verdict = report.Verdict;
export type Phase = "waiting" | "running" | "ended" | "review";

export interface Language {
  id: string;
  name: string;
  extension: string;
  is_installed: boolean;
}

export interface Caller {
  role: "ticket" | "learner" | "guest" | "participant" | "host";
  locale: string;
  languages: Language[];
}

export interface MarkdownNode {
  type: string;
  text?: string;
  number?: number;
  children?: MarkdownNode[];
}

export interface ProblemBrief {
  id: string;
  title: string;
  max_score: number | null;
  is_interactive: boolean;
  is_dialogue: boolean;
  has_questions: boolean;
  has_adaptive_judge: boolean;
  parameters: string[];
  sample_input: string;
  has_hidden_tests: boolean;
  languages: string[];
}

export interface Problem extends ProblemBrief {
  statement?: { tree: MarkdownNode; pdf: string; origin: "package" | "pasted" | "none" };
  /** In place of the statement, if its package cannot be read. */
  fault?: string;
}

/** SKIP is one that has no grade yet. */
export type Attempt = report.Attempt & { tested: Result["tested"]; refuted: boolean };

/** A submission to the site, from a backup. */
export interface SiteAttempt {
  sent_at: string;
  result: string;
  is_accepted: boolean;
  language: string;
  source: string;
}

export interface Turn {
  number: number;
  said: string;
  reply: string;
}

/** `html` is the server's drawing of it, if this reader may see its input. */
export type CaseResult = report.Case & { html?: string };
export type Counterexample = report.Counterexample & { html: string };
export type Evidence = Partial<Counterexample>;

export interface Result extends report.Result {
  html: { remarks: string; groups: string; figures: string };
  cases: CaseResult[];
  sweep?: Omit<report.Sweep, "counterexamples" | "differences"> & {
    counterexamples: Counterexample[];
    differences?: Counterexample[];
  };
}

export interface Tried {
  result: Result;
  faults: string[];
  unjudged: string[];
}

export interface StoredAttempt {
  language: string;
  source: string;
  result: Result | null;
  failure?: string;
}

export interface Activity {
  kind: string;
  problem: string;
  attempt: number;
}

export interface Progress {
  type: "case" | "sweep" | "inputs" | "search" | "submission" | "time_limit";
  activity: Activity;
  done?: number;
  total?: number;
  group?: string;
  verdict?: Verdict;
}

export interface ProblemFiles {
  language: string;
  solutions: Record<string, string>;
  cases: string;
}

export interface SessionState {
  began_at: number;
  ends_at: number;
  is_timed: boolean;
  is_finished: boolean;
  attempts: Attempt[];
  activities: Activity[];
  files: Record<string, ProblemFiles>;
}

export interface Announcement {
  at: number;
  text: string;
}

export interface TestState {
  phase: Phase;
  minutes: number;
  began_at: number;
  ends_at: number;
  shows_scoreboard: boolean;
  scoreboard_version: number;
  announcements: Announcement[];
}

/** Before the start it has only `hosted`. */
export interface ParticipantState extends SessionState {
  hosted: TestState & { participant: number; name: string };
}

export interface HostState extends TestState {
  attempts: number;
  ungraded: number;
  failed: number;
  join_link: string;
  gradebook_folder: string;
  participants: { name: string; id: string; link: string; is_removed: boolean }[];
  problems: ProblemBrief[];
}

export interface ScoreCell {
  attempts: number;
  ungraded: number;
  score: number | null;
  is_solved: boolean;
  seconds: number;
}

export interface Standing {
  participant: number;
  name: string;
  rank: number;
  total: number;
  cells: Record<string, ScoreCell>;
}

export interface OwnCase {
  name: string;
  input: string;
  answer: string | null;
  version: string;
  fault: string;
}

export interface Review {
  used_seconds: number;
  results: Result[];
  models: { problem: string; name: string; source: string }[];
}

export interface GameTurn {
  reply: string;
  refusal: string;
  metrics: Record<string, number>;
  ending?: { verdict: Verdict; message: string };
}

export interface ListedProblem {
  key: string;
  id: string;
  title: string;
  aliases: string[];
  site: string;
  level: number;
  level_name: string;
  tags: string[];
  /** It is built in or in the folder, and not of the library. */
  is_package: boolean;
  is_removable: boolean;
  has_hidden_tests: boolean;
  status: "unsolved" | "failed" | "solved";
}

export interface LearnerProgress extends Record<"by_day" | "by_level" | "by_tag", { label: string; count: number }[]> {
  retries: { key: string; reason: string }[];
}

export interface ListedSession {
  key: string;
  name: string;
  began_at: number;
  minutes: number;
  is_finished: boolean;
  problems: { id: string; key: string; best: Attempt | null }[];
}

export interface HomeListing {
  folder: string;
  problems: ListedProblem[];
  sessions: ListedSession[];
  progress: LearnerProgress;
  faults: string[];
}

export interface Imported {
  key: string;
  name: string;
  was_there: boolean;
  examples: number;
  hidden_tests: number;
  rules: number;
  model: string;
  unread: string[];
  remarks: string[];
}
