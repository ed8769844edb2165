// The editor: CodeMirror, with the grammars that the lowerings use.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { parser as cpp } from "@lezer/cpp";
import { classHighlighter } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { SourceLanguage } from "../api/code-types.js";

const PARSERS = { python, java, cpp, c: cpp, javascript };

export interface EditorFacts {
  source: string;
  language?: SourceLanguage;
  /** The line that is running, and the one that is at fault. */
  line?: number;
  faultyLine?: number;
  label: string;
  placeholder: string;
  isReadOnly: boolean;
}

function litLines({ doc }: EditorState, { line, faultyLine }: EditorFacts) {
  const marks = [...new Set([line, faultyLine])].flatMap((number) => {
    const kind = `${number === line ? "running" : ""} ${number === faultyLine ? "faulty" : ""}`;
    return number && number <= doc.lines ? Decoration.line({ class: kind }).range(doc.line(number).from) : [];
  });
  return EditorView.decorations.of(Decoration.set(marks, true));
}

/** Whether a change has replaced all of the code. */
const isWhole = ({ startState: { doc, selection } }: Transaction) =>
  !doc.sliceString(0, selection.main.from).trim() && !doc.sliceString(selection.main.to).trim();

/** Brings a lit line into view once wrapped lines are measured. The page must stay on the picture. */
const revealing = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const scroller = view.scrollDOM;
  const { top, bottom, height } = view.lineBlockAt(head);
  if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight - 8)
    scroller.scrollTop = top - Math.max(0, scroller.clientHeight - height) / 2;
  return true;
});

export class Editor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #rest = new Compartment();
  #facts?: EditorFacts;
  /** Whether the caret is at work, and must stay in view. After a whole solution is pasted, it is not. */
  #isEditing = false;

  constructor(parent: Element, root: ShadowRoot, edited: (source: string) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      for (const one of transactions)
        if (one.annotation(Transaction.userEvent))
          this.#isEditing = !(one.isUserEvent("input.paste") && isWhole(one));
      if (docChanged && state.doc.toString() !== this.#facts?.source) edited(state.doc.toString());
    });
    const extensions = [
      lineNumbers(),
      // The line that is lit is usually the longest.
      EditorView.lineWrapping,
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      // Escape and then Tab leaves the editor.
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      listener,
      revealing,
      // The page opens a file that is dropped, in place of the code.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      this.#grammar.of([]),
      this.#rest.of([]),
    ];
    this.#view = new EditorView({ parent, root, extensions });
  }

  show(facts: EditorFacts) {
    const before = this.#facts;
    const view = this.#view;
    if (
      before &&
      (Object.keys({ ...before, ...facts }) as (keyof EditorFacts)[]).every(
        (name) => before[name] === facts[name],
      )
    )
      return;
    this.#facts = facts;
    const { source, language, line, label, isReadOnly } = facts;
    if (source !== view.state.doc.toString())
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    const rest: Extension = [
      litLines(view.state, facts),
      placeholder(facts.placeholder),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.editable.of(!isReadOnly),
      EditorState.readOnly.of(isReadOnly),
    ];
    const effects = [this.#rest.reconfigure(rest)];
    if (language && language !== before?.language)
      effects.push(this.#grammar.reconfigure(LRLanguage.define({ parser: PARSERS[language] })));
    // Brackets are matched again only when the selection is set.
    view.dispatch({ effects, selection: effects.length > 1 ? view.state.selection : undefined });
    const shown = line ?? facts.faultyLine;
    if (!shown || (view.hasFocus && this.#isEditing)) return;
    const { from } = view.state.doc.line(Math.min(shown, view.state.doc.lines));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }
}
