export interface Piece {
  text: string;
  differs: boolean;
}

const tokensOf = (line: string): string[] => line.match(/[\p{L}\p{N}_.-]+|[^]/gu) ?? [];

function piecesOfLine(line: string, other: string | undefined): Piece[] {
  const own = tokensOf(line);
  const theirs = tokensOf(other ?? "");
  // With as many values on each side, it is the wrong ones that matter; otherwise, the stretch that does not match.
  if (own.length === theirs.length) return own.map((text, i) => ({ text, differs: text !== theirs[i] }));
  const shorter = Math.min(own.length, theirs.length);
  let head = 0;
  while (head < shorter && own[head] === theirs[head]) head++;
  let tail = 0;
  while (head + tail < shorter && own.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return own.map((text, i) => ({ text, differs: i >= head && i < own.length - tail }));
}

/** `text` line by line, with the parts that `other` does not have in the same place. */
export function differences(text: string, other: string): Piece[] {
  const theirs = other.trimEnd().split("\n");
  const merged: Piece[] = [];
  text
    .trimEnd()
    .split("\n")
    .forEach((line, i) => {
      const pieces = piecesOfLine(line.trimEnd(), theirs[i]?.trimEnd());
      for (const piece of i === 0 ? pieces : [{ text: "\n", differs: false }, ...pieces]) {
        const last = merged.at(-1);
        if (last?.differs === piece.differs) last.text += piece.text;
        else merged.push(piece);
      }
    });
  return merged;
}
