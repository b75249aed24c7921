// One problem with no clock, at an address that can be bookmarked.

import { useEffect, useState } from "preact/hooks";
import { call } from "../core/api";
import { hrefOf, useAction } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting } from "../parts/basics";
import { Frame } from "../parts/frame";
import { Session } from "./session";
import { useUsualLanguage } from "./start_test";

/** It is timed if the problem is in a test that is running. */
interface Opened {
  key: string;
  is_timed: boolean;
  problem: string;
}

export function Daily({ problemKey }: { problemKey: string }) {
  const [language] = useUsualLanguage();
  const [sessionKey, setSessionKey] = useState("");
  const action = useAction();
  const path = `/problems/${encodeURIComponent(problemKey)}`;
  const open = () =>
    action.perform(async () => {
      const { key, is_timed, problem } = await call<Opened>("POST", `${path}/open`, { language });
      if (is_timed) location.replace(hrefOf("test", key, problem));
      else setSessionKey(key);
    });
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Another problem gets another component.
  useEffect(open, []);
  if (sessionKey) return <Session sessionKey={sessionKey} historyPath={`${path}/history`} wantsReview={false} />;
  return (
    <Frame title={t("Practice")} home={hrefOf()}>
      <Awaiting error={action.error} reload={open} />
    </Frame>
  );
}
