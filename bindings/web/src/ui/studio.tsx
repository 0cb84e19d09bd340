// The whole page.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copyLink } from "../jobs/clipboard.ts";
import { openFiles } from "../jobs/opening.ts";
import { failure, preview } from "../jobs/preview.ts";
import { change, chooseLanguage, report, work } from "../jobs/store.ts";
import { LANGUAGES, language, nameOf, say } from "../words.ts";
import { COMMANDS, forCommand, sourceOf } from "../work/work.ts";
import { CommandLine } from "./command.tsx";
import { Downloads } from "./downloads.tsx";
import { Gallery, Teasers } from "./gallery.tsx";
import { LookOptions, MainOptions, MoreOptions, SetOptions } from "./options.tsx";
import { Button, Choices, CopyButton, FileButton } from "./parts.tsx";
import { Presenting } from "./presenting.tsx";
import { SourcePanel } from "./source.tsx";
import { Stage } from "./stage.tsx";

const DIALOGS = { gallery: Gallery, downloads: Downloads, presenting: Presenting };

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
          take={(files) => openFiles(files).catch(report)}
        />
        <label id="language-label" for="language">
          {say("language.short")}
        </label>
        <select
          id="language"
          title={say("language")}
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
          choose={(command) => change(forCommand(work.value, command))}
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
