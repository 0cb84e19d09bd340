// The editor for trees and rule files, which shows an error under its line. Undo is the studio's.

import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Annotation, Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../engine/protocol.ts";
import { worded } from "../wording.ts";
import { language } from "../words.ts";

const fromOutside = Annotation.define<boolean>();
const faults = new Compartment();
const naming = new Compartment();
/** The mark of an error holds places in the text as it was. */
const clearsFaults = EditorState.transactionExtender.of(({ docChanged }) =>
  docChanged ? { effects: faults.reconfigure([]) } : null,
);

const TREE_TOKENS: [RegExp, string][] = [
  [/^#.*/, "comment"],
  [/^"[^"]*"?/, "string"],
  [/^(MAX|MIN|chance|win|loss|draw|players|sets|->)(?!\p{L})/u, "keyword"],
  [/^-?\d+([./]\d+)?/, "number"],
];

const trees = StreamLanguage.define({
  token(stream) {
    const found = TREE_TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found && !stream.match(/^[\p{L}\d_]+/u)) stream.next();
    return found?.[1] ?? null;
  },
});

/** Such as the position at which a function has failed. */
const notesOf = ({ place }: Message): string[] =>
  place?.text.match(/(?<=^ +=).*/gm)?.map((note) => note.trim()) ?? [];

class Remark extends WidgetType {
  constructor(readonly message: Message) {
    super();
  }

  toDOM(): HTMLElement {
    const remark = document.createElement("div");
    remark.className = "remark";
    remark.textContent = [
      worded(this.message),
      ...notesOf(this.message),
      ...this.message.hints.map((hint) => `→ ${worded(hint)}`),
    ].join("\n");
    return remark;
  }
}

function marking(text: Text, fault: Message | null): Extension {
  if (!fault?.place?.line) return [];
  const line = text.line(Math.min(fault.place.line, text.lines));
  const before = [...line.text].slice(0, (fault.place.column ?? 1) - 1).join("");
  const word = /^(\w+|.)/u.exec(line.text.slice(before.length))?.[0] ?? "";
  const from = line.from + before.length;
  const marks = [
    Decoration.line({ class: "faulty" }).range(line.from),
    ...(word && fault.place.column
      ? [Decoration.mark({ class: "fault" }).range(from, from + word.length)]
      : []),
    Decoration.widget({ widget: new Remark(fault), block: true, side: 1 }).range(line.to),
  ];
  return EditorView.decorations.of(Decoration.set(marks, true));
}

/** The least change from one text to another, so that the view stays and the cursor goes to it. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (from + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

interface EditorProps {
  text: string;
  isRules: boolean;
  label: string;
  fault: Message | null;
  edit(text: string): void;
}

export function Editor({ text, isRules, label, fault, edit }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const onEdit = useRef(edit);
  onEdit.current = edit;

  useLayoutEffect(() => {
    const extensions = [
      [lineNumbers(), drawSelection(), bracketMatching(), EditorView.lineWrapping],
      [isRules ? StreamLanguage.define(python) : trees, syntaxHighlighting(classHighlighter)],
      [indentUnit.of(isRules ? "    " : "  "), keymap.of([...defaultKeymap, indentWithTab])],
      [faults.of([]), naming.of([])],
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((step) => step.annotation(fromOutside))) return;
        onEdit.current(state.doc.toString());
      }),
      clearsFaults,
    ];
    const made = new EditorView({ parent: parent.current ?? undefined, doc: text, extensions });
    view.current = made;
    return () => made.destroy();
  }, [isRules]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    const changes = editor.state.changes(difference(editor.state.doc.toString(), text));
    let anchor = 0;
    changes.iterChangedRanges((_from, _to, _start, end) => {
      anchor = end;
    });
    editor.dispatch({
      changes,
      selection: { anchor },
      scrollIntoView: editor.hasFocus,
      annotations: fromOutside.of(true),
    });
  }, [text]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: faults.reconfigure(marking(view.current.state.doc, fault)) });
  }, [fault, language.value]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": "editor-help",
    });
    view.current?.dispatch({ effects: naming.reconfigure(attributes) });
  }, [label, isRules]);

  return <div id="editor" ref={parent} />;
}
