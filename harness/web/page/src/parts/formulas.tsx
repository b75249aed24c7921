import katex from "katex";
import "katex/dist/katex.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A dollar sign before a digit or beside a quote is more likely money, or a character that is spoken of. */
const FORMULA = /\$\$(.+?)\$\$|\\\[(.+?)\\\]|\\\((.+?)\\\)|\$(?!['"’”])([^$]+)\$(?!\d)/g;

function Formula({ written, latex, isBlock }: { written: string; latex: string; isBlock: boolean }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    try {
      // It builds elements, never markup, and without `trust` it makes no links.
      katex.render(latex, element.current, { displayMode: isBlock, strict: "ignore", maxSize: 10 });
    } catch {
      element.current.textContent = written;
    }
  }, [written, latex, isBlock]);
  return <span ref={element} />;
}

/** The text, with its LaTeX typeset. */
export function withFormulas(text: string): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const found of text.matchAll(FORMULA)) {
    const [written, dollars, brackets, round, inline] = found;
    const block = dollars ?? brackets;
    parts.push(
      text.slice(end, found.index),
      <Formula written={written} latex={block ?? round ?? inline ?? ""} isBlock={block !== undefined} />,
    );
    end = found.index + written.length;
  }
  return [...parts, text.slice(end)];
}
