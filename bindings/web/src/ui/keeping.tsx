// What keeps work safe: Undo, the list of drafts, saving as a file, and the notes that are set aside.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../engine/protocol.ts";
import { saveDrafts } from "../jobs/exports.ts";
import { preview } from "../jobs/preview.ts";
import { change, desk, open, travel, work } from "../jobs/store.ts";
import { language, optionName, say } from "../words.ts";
import type { Draft } from "../work/stored.ts";
import { textOf } from "../work/typing.ts";
import { isAnnotation, isSameOption, type Work, withoutNote, wordsOf } from "../work/work.ts";
import { Button } from "./parts.tsx";

const LONGEST_SIGN = 40;
const MOST_SIGNS = 3;

/** One history serves the editor, the fields and the buttons. The command line has its own until Enter. */
export function takeUndoKeys(): void {
  const take = (event: Event, way: "undo" | "redo"): void => {
    if ((event.target as Element).id === "command-line") return;
    event.preventDefault();
    travel(way);
  };
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a Russian keyboard the key's place counts.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (letter === "Z") take(event, event.shiftKey ? "redo" : "undo");
    else if (letter === "Y" && event.ctrlKey) take(event, "redo");
  });
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") take(event, "undo");
    else if (event.inputType === "historyRedo") take(event, "redo");
  });
}

export function UndoButtons(): JSX.Element {
  const steps = { undo: desk.past.value, redo: desk.future.value };
  return (
    <>
      {(["undo", "redo"] as const).map((way) => (
        <Button
          key={way}
          icon={way}
          isBare
          label={say(way)}
          disabled={steps[way].length === 0}
          onClick={() => travel(way)}
        />
      ))}
    </>
  );
}

export function StorageWarning(): JSX.Element | null {
  const unsaved = desk.drafts.unsaved.value;
  if (unsaved.length === 0) return null;
  return (
    <div id="unsaved" class="message error" role="alert">
      <p>{say("draft.unsaved")}</p>
      <Button class="small" label={say("save")} onClick={() => saveDrafts(unsaved.toReversed())} />
    </div>
  );
}

export function NotesAside(): JSX.Element | null {
  const isInWork = (note: Option): boolean => work.value.options.some((other) => isSameOption(note, other));
  const loose = (preview.value?.loose ?? []).flatMap(({ options }) => options.filter(isAnnotation));
  const notes = [...(preview.value?.aside.filter(isInWork) ?? []), ...loose];
  if (notes.length === 0) return null;
  return (
    <div id="aside" class="message note" role="status">
      <p>{say("notes.aside")}</p>
      {notes.map((note, index) => (
        <Button
          key={index}
          class="tag"
          icon="close"
          // A loose note's letter may be another node's by now.
          label={optionName(note[0], loose.includes(note) ? note[1]?.replace(/^[^=]*=/, "") : note[1])}
          title={say("remove")}
          onClick={() => change(withoutNote(work.value, note))}
        />
      ))}
    </div>
  );
}

/** What tells a draft from others of its game. */
function signsOf(kept: Work): string[] {
  const all = wordsOf(kept).filter((words) => words !== kept.game[0]);
  const signs = [...new Set([...all.slice(0, 1), ...all.filter((words) => words === textOf(kept)), ...all])];
  return signs.slice(0, MOST_SIGNS).map((words) => {
    const sign = words.replace(/^[#\s]+/, "").slice(0, 10 * LONGEST_SIGN);
    return sign.replace(/\s+/g, " ").slice(0, LONGEST_SIGN);
  });
}

export function DraftList({ close }: { close(): void }): JSX.Element | null {
  const [listed] = useState(() => desk.drafts.all());
  const [deleted, setDeleted] = useState<Draft[]>([]);
  const resume = (one: Draft): void => {
    open(one);
    close();
  };
  const remove = (one: Draft): void => {
    // Another tab may have gone on with it since the list was made.
    const latest = desk.drafts.find(one.id) ?? one;
    if (wordsOf(latest.work).length > 0 && !confirm(say("draft.delete"))) return;
    desk.drafts.discard(one.id);
    setDeleted([...deleted, latest]);
  };
  const restore = (one: Draft): void => {
    desk.drafts.keep(one);
    setDeleted(deleted.filter((other) => other !== one));
  };
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  const row = (one: Draft): JSX.Element => {
    const gone = deleted.find(({ id }) => id === one.id);
    return (
      <li key={one.id} class="row">
        <button
          type="button"
          disabled={gone !== undefined}
          aria-current={one.id === desk.draft.value.id}
          onClick={() => resume(one)}
        >
          <b>{one.work.game.join(" ")}</b>
          <span class="aside">{[...signsOf(one.work), when.format(one.time)].join(" · ")}</span>
        </button>
        <Button
          icon={gone ? "undo" : "close"}
          isBare
          label={say(gone ? "undo" : "remove")}
          onClick={() => (gone ? restore(gone) : remove(one))}
        />
      </li>
    );
  };
  if (listed.length === 0) return null;
  return (
    <section>
      <div class="row">
        <h3>{say("drafts")}</h3>
        <Button
          class="small"
          label={say("save-all")}
          disabled={deleted.length === listed.length}
          onClick={() => saveDrafts(desk.drafts.all())}
        />
      </div>
      <p class="aside">{say("drafts.lasting")}</p>
      <ul id="drafts">{listed.map(row)}</ul>
    </section>
  );
}
