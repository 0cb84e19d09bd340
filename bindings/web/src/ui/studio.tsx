// The whole page.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commandLine, failure, preview } from "../jobs/preview.ts";
import { change, chooseLanguage, faultyLine, link, open, report, work, workOfLine } from "../jobs/store.ts";
import { Complaint, LANGUAGES, language, nameOf, say } from "../words.ts";
import { FONT_ENDINGS, GAME_ENDINGS, withFile } from "../work/opening.ts";
import { newDraft } from "../work/stored.ts";
import { COMMANDS, settingOf, sourceOf, type Work, without } from "../work/work.ts";
import { Downloads } from "./downloads.tsx";
import { Gallery, Teasers } from "./gallery.tsx";
import { LookOptions, MainOptions, MoreOptions, SetOptions, SLIDE_PAGES } from "./options.tsx";
import { Button, Choices, CopyButton, FileButton } from "./parts.tsx";
import { Presenting } from "./presenting.tsx";
import { SourcePanel } from "./source.tsx";
import { Stage } from "./stage.tsx";

const DIALOGS = { gallery: Gallery, downloads: Downloads, presenting: Presenting };

/** Files begin a new draft, so that they replace no text of the same name. */
async function openFiles(files: File[]): Promise<void> {
  let next = work.value;
  for (const file of files) next = await withFile(next, file);
  if (next === work.value) return;
  open(newDraft(next));
  change(next);
}

/** Before the editor, which would paste the file's text. */
export function takeDroppedFiles(): void {
  const listen = (type: "dragover" | "drop", take?: (files: File[]) => void): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        take?.([...event.dataTransfer.files]);
      },
      { capture: true },
    );
  listen("dragover");
  listen("drop", (files) => openFiles(files).catch(report));
}

async function copyLink(): Promise<void> {
  if (link.value === null) throw new Complaint("link.long");
  await navigator.clipboard.writeText(new URL(link.value, location.href).href);
}

function chooseCommand(command: string): void {
  const isOnSlide = command === "worksheet" && SLIDE_PAGES.includes(settingOf(work.value, "page"));
  change({ ...(isOnSlide ? without(work.value, "page") : work.value), command });
}

/** Another game begins a new draft, so that it replaces no text or notes. */
function follow(next: Work): void {
  if (next.game[0] !== work.value.game[0]) open(newDraft(next));
  change(next);
}

function CommandLine(): JSX.Element {
  const [edited, setEdited] = useState<string | null>(null);
  const line = faultyLine.value ?? commandLine.value;
  useEffect(() => setEdited(null), [line]);
  const run = (event: Event): void => {
    event.preventDefault();
    workOfLine(edited ?? line, work.value.files).then(follow, report);
  };
  return (
    <form id="command" onSubmit={run}>
      <label for="command-line">{say("command")}</label>
      <input
        id="command-line"
        value={edited ?? line}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => setEdited(currentTarget.value)}
      />
      <CopyButton
        icon="copy"
        isBare
        label={say("copy-command")}
        copy={async () => navigator.clipboard.writeText(line)}
      />
    </form>
  );
}

export function Studio(): JSX.Element {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Open = dialog && DIALOGS[dialog];
  const source = sourceOf(work.value.game[0] ?? "");
  // The first figure comes before the gallery's pictures.
  const hasBegun = preview.value !== null || failure.value !== null;
  useEffect(() => {
    document.documentElement.lang = language.value;
  }, [language.value]);
  return (
    <div id="studio" class={`from-${source}`}>
      <header id="top">
        <h1>
          <svg viewBox="0 0 28 28" aria-hidden="true">
            <path d="M14 6L6 21M14 6l8 15" stroke="#52606d" stroke-width="2" />
            <circle cx="14" cy="6" r="5" fill="#0b61a4" />
            <circle cx="6" cy="22" r="5" fill="#0b61a4" />
            <rect x="17" y="17" width="10" height="10" rx="1" fill="#e07b1f" />
          </svg>
          <span class="words">gametree</span>
        </h1>
        <Button class="shrinks" icon="lessons" label={say("lessons")} onClick={() => setDialog("gallery")} />
        <FileButton
          class="shrinks"
          icon="open"
          label={say("open")}
          accept={`${GAME_ENDINGS},${FONT_ENDINGS}`}
          take={(files) => openFiles(files).catch(report)}
        />
        <select
          id="language"
          aria-label={say("language")}
          value={language.value}
          onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([code, words]) => (
            <option key={code} value={code} lang={code}>
              {words["language.name"]}
            </option>
          ))}
        </select>
        <CopyButton class="shrinks" icon="link" label={say("copy-link")} copy={copyLink} />
        <Button
          class="shrinks"
          icon="download"
          label={say("download")}
          onClick={() => setDialog("downloads")}
        />
        <Button
          class="shrinks primary"
          icon="present"
          label={say("present")}
          onClick={() => setDialog("presenting")}
        />
      </header>
      <aside>
        <SourcePanel />
        <section id="look">
          <LookOptions />
        </section>
        <MoreOptions />
        {hasBegun && source === "game" && <Teasers showAll={() => setDialog("gallery")} />}
      </aside>
      <main>
        <Choices
          id="commands"
          class="tabs"
          label={say("result")}
          choices={COMMANDS.map((name) => [name, nameOf("command", name)])}
          chosen={work.value.command}
          choose={chooseCommand}
        />
        <div id="main-options">
          <MainOptions />
          <SetOptions />
        </div>
        <Stage />
      </main>
      <CommandLine />
      {Open && <Open close={() => setDialog(null)} />}
    </div>
  );
}
