import { useState } from "preact/hooks";
import { call } from "../core/api";
import { useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, CopyField, Empty, Field } from "../parts/basics";
import { Confirm, Dialog } from "../parts/dialog";
import { AttemptCells, AttemptDialog, AttemptHeadings } from "../results/attempts";
import type { Attempt, HostState } from "../types";

const ROWS_AT_A_TIME = 100;

type AnyonesAttempt = Attempt & { participant: number };

const pathOf = ({ participant, number }: AnyonesAttempt) => `/host/attempts/${participant}/${number}`;

export function AllAttempts({ state }: { state: HostState }) {
  const fetched = useFetched<AnyonesAttempt[]>("/host/attempts", state.scoreboard_version);
  const [only, setOnly] = useState(0);
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const [opened, setOpened] = useState("");
  if (!fetched.value) return <Awaiting {...fetched} />;
  if (fetched.value.length === 0) return <Empty title={t("No attempts yet")} />;
  const nameOf = ({ participant }: AnyonesAttempt) => state.participants[participant - 1]?.name ?? "";
  const problemOf = (attempt: Attempt) => state.problems.find(({ id }) => id === attempt.problem);
  const listed = fetched.value
    .filter(({ participant }) => !only || participant === only)
    .sort((a, b) => b.seconds - a.seconds);
  const shown = fetched.value.find((attempt) => pathOf(attempt) === opened);
  const problem = shown && problemOf(shown);
  return (
    <div class="stack">
      <div class="row">
        <select aria-label={t("Participants")} onChange={(event) => setOnly(Number(event.currentTarget.value))}>
          <option value={0}>{t("Everyone")}</option>
          {state.participants.map(({ name, is_removed }, i) => (
            <option key={i} value={i + 1} hidden={is_removed}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div class="scrolls">
        <table class="list">
          <thead>
            <tr>
              <th>{t("Name")}</th>
              <th>{t("Problem")}</th>
              <AttemptHeadings />
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, most).map((attempt) => (
              <tr key={pathOf(attempt)}>
                <td>
                  <button class="link" onClick={() => setOpened(pathOf(attempt))}>
                    <bdi>{nameOf(attempt)}</bdi>
                  </button>
                </td>
                <td>{problemOf(attempt)?.title}</td>
                <AttemptCells attempt={attempt} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {listed.length > most && <button onClick={() => setMost(most + ROWS_AT_A_TIME)}>{t("Show more")}</button>}
      {shown && problem && (
        <AttemptDialog
          title={`${nameOf(shown)} · ${problem.title} · ${t("Attempt {0}", shown.number)}`}
          path={opened}
          attempt={shown}
          onClose={() => setOpened("")}
        />
      )}
    </div>
  );
}

/** A link is shown only when asked for, since this page may be on a projector. */
export function Participants({ state }: { state: HostState }) {
  const [asked, setAsked] = useState<{ what: "link" | "rename" | "remove"; participant: number }>();
  const [name, setName] = useState("");
  const shown = asked && state.participants[asked.participant - 1];
  const onClose = () => setAsked(undefined);
  const send = () => call("POST", `/host/${asked?.what}`, { participant: asked?.participant, name });
  const asker = (what: "link" | "rename" | "remove", place: number, words: string) => (
    <button
      class="link"
      onClick={() => {
        setName(state.participants[place]?.name ?? "");
        setAsked({ what, participant: place + 1 });
      }}
    >
      {words}
    </button>
  );
  if (state.participants.every(({ is_removed }) => is_removed))
    return <Empty title={t("Nobody has joined yet")}>{t("Share the link, and they appear here.")}</Empty>;
  return (
    <>
      <table class="list">
        <tbody>
          {state.participants.map((person, i) => (
            <tr key={person.link} hidden={person.is_removed}>
              <td>
                <bdi>{person.name}</bdi>
              </td>
              <td class="faint">{person.id}</td>
              <td class="number">
                <span class="row end wraps">
                  {asker("link", i, t("Show their link"))}
                  {state.join_link && asker("rename", i, t("Rename"))}
                  {state.join_link && asker("remove", i, t("Remove"))}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown && asked.what === "rename" && (
        <Confirm title={shown.name} verb={t("Rename")} act={send} onClose={onClose}>
          <Field label={t("Name")}>
            <input
              name="name"
              required
              maxLength={40}
              value={name}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </Field>
        </Confirm>
      )}
      {shown && asked.what === "remove" && (
        <Confirm title={t("Remove {0}", shown.name)} verb={t("Remove")} act={send} onClose={onClose}>
          <p>
            {t("Their link stops working, and they leave the scoreboard and the gradebook. This cannot be undone.")}
          </p>
        </Confirm>
      )}
      {shown && asked.what === "link" && (
        <Dialog title={shown.name} onClose={onClose}>
          <p class="faint">{t("Whoever has this link works as this participant.")}</p>
          <CopyField label={shown.name} text={shown.link} />
        </Dialog>
      )}
    </>
  );
}
