import { useState } from "preact/hooks";
import { useFetched } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting, CopyField, Empty } from "../parts/basics";
import { Dialog } from "../parts/dialog";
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
          {state.participants.map(({ name }, i) => (
            <option key={i} value={i + 1}>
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
  const [shown, setShown] = useState<HostState["participants"][number]>();
  if (state.participants.length === 0)
    return <Empty title={t("Nobody has joined yet")}>{t("Share the link, and they appear here.")}</Empty>;
  return (
    <>
      <table class="list">
        <tbody>
          {state.participants.map((person) => (
            <tr key={person.link}>
              <td>
                <bdi>{person.name}</bdi>
              </td>
              <td class="faint">{person.id}</td>
              <td class="number">
                <button class="link" onClick={() => setShown(person)}>
                  {t("Show their link")}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <Dialog title={shown.name} onClose={() => setShown(undefined)}>
          <p class="faint">{t("Whoever has this link works as this participant.")}</p>
          <CopyField label={shown.name} text={shown.link} />
        </Dialog>
      )}
    </>
  );
}
