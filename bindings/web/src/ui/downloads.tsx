// The formats that the work can be downloaded in, and the font for PDF and PNG.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../engine/protocol.ts";
import { download, extensionOf, save, saveDrafts } from "../jobs/exports.ts";
import { openFont } from "../jobs/opening.ts";
import { failure, unsupported } from "../jobs/preview.ts";
import { declarations, desk, errands, report, work } from "../jobs/store.ts";
import { nameOf, say } from "../words.ts";
import { font, keepFont } from "../work/font.ts";
import { SAVED_ENDING } from "../work/stored.ts";
import { filesInUse, settingOf } from "../work/work.ts";
import { messageOf, Said, Working } from "./messages.tsx";
import { FileOptions } from "./options.tsx";
import { Button, Dialog, FileButton } from "./parts.tsx";

function FontPicker({ tell }: { tell(error: Message | null): void }): JSX.Element {
  const take = (files: File[]): void => {
    for (const file of files)
      openFont(file).then(
        () => tell(null),
        (cause: unknown) => tell(messageOf(cause)),
      );
  };
  return (
    <div id="font">
      <p class="aside">{say("font.why")}</p>
      <div class="row">
        <FileButton class="small" label={font.value?.name ?? say("font.pick")} take={take} />
        {font.value && (
          <Button icon="close" isBare label={say("remove")} onClick={() => keepFont(null).catch(report)} />
        )}
      </div>
    </div>
  );
}

export function Downloads({ close }: { close(): void }): JSX.Element {
  const formats =
    declarations.value[work.value.command]?.find(({ name }) => name === "format")?.choices ?? [];
  const [error, setError] = useState<Message | null>(null);
  const [notes, setNotes] = useState<Message[]>([]);

  const fetch = (format: string): void => {
    setError(null);
    download(format).then(
      (told) => (told.length > 0 ? setNotes(told) : close()),
      (cause: unknown) => setError(messageOf(cause)),
    );
  };
  const lacksFont = error?.code === "font.lacks-character";
  const needsFont = lacksFont || settingOf(work.value, "lang") === "zh";
  const picker = <FontPicker tell={setError} />;
  return (
    <Dialog id="downloads" title={say("download")} close={close}>
      {work.value.command === "worksheet" && <p class="aside">{say("download.key")}</p>}
      <div class="formats">
        {formats
          .filter((format) => !unsupported.value.includes(`format=${format}`))
          .map((format) => (
            <button key={format} type="button" data-format={format} onClick={() => fetch(format)}>
              <b>{extensionOf(format).toUpperCase()}</b> <span class="aside">{nameOf("format", format)}</span>
            </button>
          ))}
        {Object.entries(filesInUse(work.value)).map(([name, text]) => (
          <button key={name} type="button" onClick={() => save(name, text)}>
            <b>{name}</b> <span class="aside">{say("download.source")}</span>
          </button>
        ))}
        <button id="save" type="button" onClick={() => saveDrafts([desk.draft.value])}>
          <b>{say("save")}</b> <span class="aside">{say("save.why", { ending: SAVED_ENDING })}</span>
        </button>
      </div>
      {failure.value !== null && <Said kind="error" message={messageOf(failure.value)} />}
      <Working engine={errands} />
      {error && <Said kind="error" message={lacksFont ? { ...error, hints: [] } : error} />}
      {notes.map((note, index) => (
        <Said key={index} kind="note" message={note} />
      ))}
      {needsFont && picker}
      <details>
        <summary>{say("more")}</summary>
        <section>
          <FileOptions />
          {!needsFont && picker}
        </section>
      </details>
    </Dialog>
  );
}
