// One problem with no clock, at an address that can be bookmarked.

import { useEffect, useState } from "preact/hooks";
import { call } from "../core/api";
import { hrefOf, useAction } from "../core/hooks";
import { t } from "../core/words";
import { Awaiting } from "../parts/basics";
import { Frame } from "../parts/frame";
import { Session } from "./session";
import { useUsualLanguage } from "./start_test";

export function Daily({ problemKey }: { problemKey: string }) {
  const [language] = useUsualLanguage();
  const [sessionKey, setSessionKey] = useState("");
  const action = useAction();
  const path = `/problems/${encodeURIComponent(problemKey)}`;
  const open = () =>
    action.perform(async () => setSessionKey((await call<{ key: string }>("POST", `${path}/open`, { language })).key));
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Another problem gets another component.
  useEffect(open, []);
  if (sessionKey) return <Session sessionKey={sessionKey} historyPath={`${path}/history`} wantsReview={false} />;
  return (
    <Frame title={t("Practice")} home={hrefOf()}>
      <Awaiting error={action.error} reload={open} />
    </Frame>
  );
}
