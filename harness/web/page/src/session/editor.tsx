import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepScroll } from "../core/kept";
import { locale, t } from "../core/words";
import { editorKorean } from "../korean";
import { codeBasics } from "../parts/code";
import type { Draft } from "./draft";
import type { LineFault } from "./faults";

/** So that the cursor and Undo outlast a look at another problem. */
const keptStates = new WeakMap<Draft, EditorState>();
const phrases = new Compartment();
/** How long after Esc a Tab leaves the editor. */
const LEAVING_MS = 2000;

/** CodeMirror does this by itself only if Esc has nothing else to do, such as to drop a selection. */
function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(LEAVING_MS);
  return false;
}

function freshState(draft: Draft): EditorState {
  const typingKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");
  return EditorState.create({
    doc: draft.text,
    extensions: [
      codeBasics(draft.name, t("Your solution")),
      phrases.of([]),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      highlightActiveLineGutter(),
      lintGutter(),
      keymap.of([
        { key: "Escape", run: letTabLeave },
        ...closeBracketsKeymap,
        ...typingKeys,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) draft.edit(update.state.doc.toString());
      }),
    ],
  });
}

function diagnosticOf({ line, isWarning, message }: LineFault, doc: Text): Diagnostic {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: from + text.length - text.trimStart().length, to, severity: isWarning ? "warning" : "error", message };
}

export interface Marks {
  /** They hold only for this text. */
  text: string;
  faults: LineFault[];
}

export function Editor({ draft, revision, marks }: { draft: Draft; revision: number; marks?: Marks }) {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const language = locale();
  useLayoutEffect(() => {
    const own = new EditorView({
      state: keptStates.get(draft) ?? freshState(draft),
      parent: element.current ?? undefined,
    });
    view.current = own;
    const stopKeeping = keepScroll(draft.path, own.scrollDOM);
    return () => {
      stopKeeping();
      keptStates.set(draft, own.state);
      own.destroy();
    };
  }, [draft]);
  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: phrases.reconfigure(EditorState.phrases.of(language === "ko" ? editorKorean : {})),
    });
  }, [draft, language]);
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.doc.toString() === draft.text) return;
    view.current?.dispatch({
      changes: { from: 0, to: state.doc.length, insert: draft.text },
      selection: { anchor: Math.min(state.selection.main.head, state.toText(draft.text).length) },
      annotations: isolateHistory.of("full"),
    });
  }, [draft, revision]);
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state) return;
    const faults = marks?.text === draft.text ? marks.faults : [];
    view.current?.dispatch(
      setDiagnostics(
        state,
        faults.map((fault) => diagnosticOf(fault, state.doc)),
      ),
    );
  }, [draft, marks]);
  return <div ref={element} class="code editor" />;
}
