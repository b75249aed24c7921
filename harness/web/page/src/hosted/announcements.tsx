import { timeText } from "../core/words";
import type { Announcement } from "../types";

export function Announcements({ announcements }: { announcements: Announcement[] }) {
  return (
    <>
      {announcements.toReversed().map(({ at, text }) => (
        <div key={at} class="announcement">
          <small class="faint">{timeText(at)}</small>
          <p>{text}</p>
        </div>
      ))}
    </>
  );
}
