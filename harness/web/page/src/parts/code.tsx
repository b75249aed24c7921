// CodeMirror as this page sets it up, and the views of code that is only read.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { csharp, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { mySQL } from "@codemirror/legacy-modes/mode/sql";
import { MergeView } from "@codemirror/merge";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Languages } from "../core/context";

/** By file extension. Any other is edited as plain text. */
const modes: Record<string, () => Extension> = {
  c: cpp,
  cc: cpp,
  cpp,
  cs: () => StreamLanguage.define(csharp),
  go: () => StreamLanguage.define(go),
  java,
  js: javascript,
  kt: () => StreamLanguage.define(kotlin),
  py: python,
  pypy3: python,
  rs: () => StreamLanguage.define(rust),
  sql: () => StreamLanguage.define(mySQL),
  ts: () => javascript({ typescript: true }),
};

export function codeBasics(fileName: string, label: string): Extension {
  return [
    EditorView.cspNonce.of(document.querySelector("script")?.nonce ?? ""),
    EditorView.contentAttributes.of({ "aria-label": label, "tabindex": "0" }),
    lineNumbers(),
    highlightSpecialChars(),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    modes[fileName.slice(fileName.lastIndexOf(".") + 1)]?.() ?? [],
  ];
}

const readOnly = [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorView.lineWrapping];

export function useFileName(language: string): string {
  return `solution${useContext(Languages).find(({ id }) => id === language)?.extension ?? ""}`;
}

export function CodeView({ fileName, text }: { fileName: string; text: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const extensions = [codeBasics(fileName, fileName), readOnly];
    const view = new EditorView({ doc: text, extensions, parent: element.current ?? undefined });
    return () => view.destroy();
  }, [fileName, text]);
  return <div ref={element} class="code framed" />;
}

export function CodeComparison({ fileName, left, right }: { fileName: string; left: string; right: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const side = (doc: string) => ({ doc, extensions: [codeBasics(fileName, fileName), readOnly] });
    const view = new MergeView({ a: side(left), b: side(right), parent: element.current ?? undefined });
    return () => view.destroy();
  }, [fileName, left, right]);
  return <div ref={element} class="code framed" />;
}
