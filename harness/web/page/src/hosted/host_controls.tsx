import { useState } from "preact/hooks";
import { call, download } from "../core/api";
import { useAction } from "../core/hooks";
import { numberText, t } from "../core/words";
import { Busy, CopyField, Failure, Field, Notice } from "../parts/basics";
import { Confirm } from "../parts/dialog";
import { Icon } from "../parts/icon";
import type { HostState } from "../types";
import { Announcements } from "./announcements";

const order = (name: string, body = {}) => call("POST", `/host/${name}`, body);

export function PhaseButtons({ state }: { state: HostState }) {
  const { phase } = state;
  const [asked, setAsked] = useState<"start" | "extend" | "end" | "review">();
  const [minutes, setMinutes] = useState("10");
  const [added, setAdded] = useState(0);
  const action = useAction();
  const onClose = () => setAsked(undefined);
  const extend = () => order("extend", { minutes: Number(minutes) }).then(() => setAdded(Number(minutes)));
  const takeBack = () => action.perform(() => order("shorten", { minutes: added }).then(() => setAdded(0)));
  return (
    <>
      <Failure error={action.error} />
      {added > 0 && (phase === "waiting" || phase === "running") && (
        <button class="quiet" onClick={takeBack}>
          {t("Take back {0} min", numberText(added))}
        </button>
      )}
      {phase !== "review" && (
        <button onClick={() => setAsked("extend")}>
          <Icon name="plus" />
          {t("Add time")}
        </button>
      )}
      {phase === "waiting" && (
        <button class="primary" onClick={() => setAsked("start")}>
          {t("Start the test")}
        </button>
      )}
      {phase === "running" && (
        <button class="primary" onClick={() => setAsked("end")}>
          {t("End the test")}
        </button>
      )}
      {phase === "ended" && (
        <button class="primary" disabled={state.ungraded > 0} onClick={() => setAsked("review")}>
          {t("Open the review")}
        </button>
      )}
      {asked === "start" && (
        <Confirm title={t("Start the test?")} verb={t("Start the clock")} act={() => order("start")} onClose={onClose}>
          <p>{t("Everyone sees the problems, and has {0} minutes.", numberText(state.minutes))}</p>
        </Confirm>
      )}
      {asked === "extend" && (
        <Confirm title={t("Add time")} verb={t("Add")} act={extend} onClose={onClose}>
          <Field label={t("Minutes")} help={phase === "ended" ? t("The test opens again for this long.") : ""}>
            <input
              type="number"
              min={1}
              required
              value={minutes}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setMinutes(event.currentTarget.value)}
            />
          </Field>
        </Confirm>
      )}
      {asked === "end" && (
        <Confirm title={t("End the test now?")} verb={t("End it")} act={() => order("end")} onClose={onClose}>
          <p>{t("No more attempts are taken. Those that have arrived are still graded.")}</p>
        </Confirm>
      )}
      {asked === "review" && (
        <Confirm title={t("Open the review?")} verb={t("Open it")} act={() => order("review")} onClose={onClose}>
          <p>
            {t("Participants see the hidden tests that they failed, and the model solutions. This cannot be undone.")}
          </p>
        </Confirm>
      )}
    </>
  );
}

export function FailedAttempts({ count }: { count: number }) {
  const action = useAction();
  const again = <button onClick={() => action.perform(() => order("retry"))}>{t("Grade them again")}</button>;
  return (
    <Notice tone="bad" actions={again}>
      {t("Attempts that met a judge error: {0}. They score nothing until they are graded.", count)}{" "}
      {action.error?.message}
    </Notice>
  );
}

export function LinkCard({ state }: { state: HostState }) {
  const action = useAction();
  return (
    <section class="card stack">
      <h2>{t("Invite")}</h2>
      {state.join_link ? (
        <CopyField label={t("The link to join")} text={state.join_link} />
      ) : (
        <button onClick={() => action.perform(() => download("/host/links", "links.csv"))}>
          <Icon name="download" />
          links.csv
        </button>
      )}
      <p class="faint">
        {state.join_link ? t("Anyone with this link can join.") : t("Send each person on the roster their own link.")}
      </p>
      <label class="row">
        <input
          type="checkbox"
          checked={state.shows_scoreboard}
          onChange={() => action.perform(() => order("scoreboard", { shown: !state.shows_scoreboard }))}
        />
        {t("Participants see the scoreboard")}
      </label>
      <Failure error={action.error} />
    </section>
  );
}

export function AnnounceCard({ state }: { state: HostState }) {
  const [text, setText] = useState("");
  const action = useAction();
  const announce = (event: Event) => {
    event.preventDefault();
    action.perform(() => order("announce", { text }).then(() => setText("")));
  };
  return (
    <form class="card stack" onSubmit={announce}>
      <h2>{t("Announcements")}</h2>
      <textarea
        name="announcement"
        rows={2}
        required
        aria-label={t("Announcements")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Failure error={action.error} />
      <div class="row end">
        <button type="submit">{t("Announce")}</button>
      </div>
      <Announcements announcements={state.announcements} />
    </form>
  );
}

export function GradebookCard({ state }: { state: HostState }) {
  const action = useAction();
  const formats = [
    ["csv", "grades.csv"],
    ["html", "grades.html"],
    ["json", "grades.json"],
    ["junit", "grades.xml"],
  ] as const;
  return (
    <section class="card stack">
      <h2>{t("Gradebook")}</h2>
      {state.ungraded > 0 ? (
        <Busy>{t("Attempts still to grade: {0}", state.ungraded)}</Busy>
      ) : (
        <>
          <div class="halves">
            {formats.map(([format, name]) => (
              <button key={format} onClick={() => action.perform(() => download(`/host/gradebook/${format}`, name))}>
                <Icon name="download" />
                {name}
              </button>
            ))}
          </div>
          <p class="faint">
            {t("These, and a page of feedback for each participant, are also in {0}", state.gradebook_folder)}
          </p>
        </>
      )}
      <Failure error={action.error} />
    </section>
  );
}
