import { useEffect, useState } from "preact/hooks";
import { call, request } from "../core/api";
import { useAction } from "../core/hooks";
import { recall } from "../core/storage";
import { t } from "../core/words";
import { Failure, Field } from "../parts/basics";
import { Frame } from "../parts/frame";
import type { ParticipantState } from "../types";

/** Whoever joined this test from this browser before. */
function useEarlierSeat(): { token: string; name: string } | undefined {
  const [seat, setSeat] = useState<{ token: string; name: string }>();
  useEffect(() => {
    const token = recall("token");
    if (!token) return;
    request("GET", "/tests/mine", { headers: { Authorization: `Bearer ${token}` } })
      .then(async (response) => setSeat({ token, name: ((await response.json()) as ParticipantState).hosted.name }))
      .catch(() => setSeat(undefined));
  }, []);
  return seat;
}

export function Join({ onToken }: { onToken: (token: string) => void }) {
  const [name, setName] = useState("");
  const action = useAction();
  const earlier = useEarlierSeat();
  const join = (event: Event) => {
    event.preventDefault();
    action.perform(async () => onToken((await call<{ token: string }>("POST", "/join", { name })).token));
  };
  return (
    <Frame title={t("Join the test")}>
      <form class="card lone stack" onSubmit={join}>
        <h1>{t("Join the test")}</h1>
        {earlier && (
          <button type="button" class="primary" onClick={() => onToken(earlier.token)}>
            {t("Go on as {0}", earlier.name)}
          </button>
        )}
        <Field
          label={earlier ? t("Or join as someone else") : t("Your name")}
          help={t("It is shown on the scoreboard.")}
        >
          <input
            name="name"
            required
            autofocus
            maxLength={40}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Failure error={action.error} />
        <button type="submit" class={earlier ? "" : "primary"}>
          {t("Join")}
        </button>
      </form>
    </Frame>
  );
}
