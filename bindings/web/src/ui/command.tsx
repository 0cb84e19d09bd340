// The command for what is shown, which can be edited or pasted over.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../jobs/clipboard.ts";
import { commandLine, drawn } from "../jobs/preview.ts";
import { beginDraft, declarations, faultyLine, replace, report, work, workOfLine } from "../jobs/store.ts";
import { say } from "../words.ts";
import { isAnnotation, isSameOption, withCommand, withoutNote } from "../work/work.ts";
import { CopyButton } from "./parts.tsx";

export function CommandLine(): JSX.Element {
  const [edited, setEdited] = useState<string | null>(null);
  /** A note that is missing from a line typed or pasted anew was not deleted by the user. */
  const isAnew = useRef(false);
  const line = faultyLine.value ?? commandLine.value;
  useEffect(() => {
    setEdited(null);
    isAnew.current = false;
  }, [line]);
  const watch = (event: InputEvent): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget as HTMLInputElement;
    isAnew.current ||=
      event.inputType === "insertFromPaste" || (selectionStart === 0 && selectionEnd === value.length);
  };
  const run = async (): Promise<void> => {
    const given = await workOfLine(edited ?? line, {});
    const isSameGame = given.game[0] === work.value.game[0];
    const shown = isAnew.current || !isSameGame ? [] : drawn.value.options.filter(isAnnotation);
    const deleted = shown.filter((note) => !given.options.some((other) => isSameOption(note, other)));
    const next = withCommand(deleted.reduce(withoutNote, work.value), given, declarations.value);
    (isSameGame ? replace : beginDraft)(next);
    setEdited(null);
    isAnew.current = false;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    run().catch(report);
  };
  return (
    <form id="command" onSubmit={submit}>
      <label for="command-line">{say("command")}</label>
      <input
        id="command-line"
        value={edited ?? line}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onBeforeInput={watch}
        onInput={({ currentTarget }) => setEdited(currentTarget.value)}
      />
      <CopyButton icon="copy" isBare label={say("copy-command")} copy={() => copyText(line)} />
    </form>
  );
}
