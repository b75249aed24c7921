import { useFetched } from "../core/hooks";
import { clockText, numberText, t } from "../core/words";
import { Awaiting, Badge, Empty } from "../parts/basics";
import { Icon } from "../parts/icon";
import type { ProblemBrief, ScoreCell, Standing } from "../types";

function Cell({ cell }: { cell?: ScoreCell }) {
  if (!cell) return <span class="faint">–</span>;
  const { score, is_solved, attempts, ungraded, seconds } = cell;
  const tone = is_solved ? "good" : score === null ? "plain" : score > 0 ? "caution" : "bad";
  return (
    <div class={`cell ${tone}`}>
      <strong>
        {is_solved && <Icon name="check" />}
        {score !== null && numberText(score)}
        {ungraded > 0 && " …"}
      </strong>
      <small>
        {score ? `${clockText(seconds)} · ` : ""}
        {attempts === 1 ? t("1 try") : t("{0} tries", attempts)}
      </small>
    </div>
  );
}

export function Scoreboard({ problems, version, you }: { problems: ProblemBrief[]; version: number; you?: number }) {
  const fetched = useFetched<Standing[]>("/scoreboard", version);
  if (!fetched.value) return <Awaiting {...fetched} />;
  if (fetched.value.length === 0)
    return <Empty title={t("Nobody has joined yet")}>{t("Share the link, and they appear here.")}</Empty>;
  return (
    <div class="scrolls">
      <table class="list scoreboard">
        <thead>
          <tr>
            <th class="number">#</th>
            <th>{t("Name")}</th>
            <th class="number">{t("Total")}</th>
            {problems.map(({ id, title }) => (
              <th key={id} class="middle">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fetched.value.map(({ participant, rank, name, total, cells }) => (
            <tr key={participant} class={participant === you ? "you" : ""}>
              <td class="number faint">{rank}</td>
              <td>
                <span class="row">
                  <bdi>{name}</bdi>
                  {participant === you && <Badge tone="good">{t("You")}</Badge>}
                </span>
              </td>
              <td class="number">
                <strong>{numberText(total)}</strong>
              </td>
              {problems.map(({ id }) => (
                <td key={id} class="middle">
                  <Cell cell={cells[id]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
