import { useEffect, useState } from "preact/hooks";
import { call, newKey } from "../core/api";
import { useAction, useFetched } from "../core/hooks";
import { recall, remember } from "../core/storage";
import { t } from "../core/words";
import { Failure, Field, Notice } from "../parts/basics";
import { Frame } from "../parts/frame";
import type { ParticipantState } from "../types";

/** Whoever joined this test from this browser before. */
function useEarlierSeat(): { token: string; name: string } | undefined {
  const [seat, setSeat] = useState<{ token: string; name: string }>();
  useEffect(() => {
    const token = recall("token");
    if (!token) return;
    call<ParticipantState>("GET", "/tests/mine", undefined, token)
      .then(({ hosted }) => setSeat({ token, name: hosted.name }))
      .catch(() => setSeat(undefined));
  }, []);
  return seat;
}

export function Join({ onToken }: { onToken: (token: string) => void }) {
  const [name, setName] = useState("");
  const action = useAction();
  const earlier = useEarlierSeat();
  const isOver = useFetched<{ is_open: boolean }>("/join").value?.is_open === false;
  const join = (event: Event) => {
    event.preventDefault();
    // If the reply is lost, the same key gets the same place again.
    const unanswered = `joining ${name.trim()}`;
    const key = recall(unanswered) ?? newKey();
    remember(unanswered, key);
    action.perform(async () => {
      const { token } = await call<{ token: string }>("POST", "/join", { name, key });
      remember("token", token);
      remember(unanswered, null);
      onToken(token);
    });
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
        {isOver && <Notice>{t("The test is over. If you took part, ask the host for your link.")}</Notice>}
        <div class="stack roomy" hidden={isOver}>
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
        </div>
      </form>
    </Frame>
  );
}
