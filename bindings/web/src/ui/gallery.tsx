// Lessons to start from, and the user's own drafts.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { draft, inOwnLanguage, open } from "../jobs/store.ts";
import { thumbnail } from "../jobs/thumbnails.ts";
import { language, nameOf, say } from "../words.ts";
import { discard, drafts } from "../work/drafts.ts";
import { LESSONS } from "../work/lessons.ts";
import { type Draft, newDraft } from "../work/stored.ts";
import { ANNOTATIONS, settingOf, type Work } from "../work/work.ts";
import { Button, Dialog } from "./parts.tsx";

const TEASERS = ["alpha-beta", "queen", "sheets"];
const LONGEST_SIGN = 40;

function Card({ id, lesson, done }: { id: string; lesson: Work; done?(): void }): JSX.Element {
  const [address, setAddress] = useState<string>();
  useEffect(() => void thumbnail(lesson).then(setAddress, console.error), [lesson]);
  const start = (): void => {
    open(newDraft(inOwnLanguage(lesson)));
    done?.();
  };
  return (
    <button type="button" class="card" data-lesson={id} onClick={start}>
      <span class="thumbnail">{address && <img src={address} alt="" />}</span>
      {nameOf("lesson", id)}
    </button>
  );
}

export function Teasers({ showAll }: { showAll(): void }): JSX.Element {
  const lessons = Object.values(LESSONS).flatMap((group) => Object.entries(group));
  return (
    <section id="teasers">
      <div class="row">
        <h3>{say("start-from")}</h3>
        <Button class="small" label={say("all-lessons")} onClick={showAll} />
      </div>
      <div class="cards">
        {lessons
          .filter(([id]) => TEASERS.includes(id))
          .map(([id, lesson]) => (
            <Card key={id} id={id} lesson={lesson} />
          ))}
      </div>
    </section>
  );
}

/** What tells a draft from others of its game: its first words, and the texts that it keeps aside. */
function signsOf(work: Work): string[] {
  const opening = work.files[work.game[0] ?? ""]?.replace(/^[#\s]+/, "").replace(/\s+/g, " ");
  const words = [settingOf(work, "title"), ...ANNOTATIONS.map((name) => settingOf(work, name)), opening];
  const aside = Object.keys(work.files).filter((name) => !work.game.includes(name));
  return [words.find(Boolean)?.slice(0, LONGEST_SIGN) ?? "", ...aside].filter(Boolean);
}

function Drafts({ close }: { close(): void }): JSX.Element | null {
  const [kept, setKept] = useState(drafts);
  const resume = (one: Draft): void => {
    open(one);
    close();
  };
  const remove = (one: Draft): void => {
    if (Object.keys(one.work.files).length > 0 && !confirm(say("draft.delete"))) return;
    discard(one);
    setKept(drafts());
  };
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  if (kept.length === 0) return null;
  return (
    <section>
      <h3>{say("drafts")}</h3>
      <ul id="drafts">
        {kept.map((one) => (
          <li key={one.id} class="row">
            <button type="button" aria-current={one.id === draft.value.id} onClick={() => resume(one)}>
              <b>{one.work.game.join(" ")}</b>
              <span class="aside">{[...signsOf(one.work), when.format(one.time)].join(" · ")}</span>
            </button>
            <Button icon="close" isBare label={say("remove")} onClick={() => remove(one)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gallery({ close }: { close(): void }): JSX.Element {
  return (
    <Dialog id="gallery" title={say("lessons")} close={close}>
      <Drafts close={close} />
      {Object.entries(LESSONS).map(([group, lessons]) => (
        <section key={group}>
          <h3>{nameOf("lessons", group)}</h3>
          <div class="cards">
            {Object.entries(lessons).map(([id, lesson]) => (
              <Card key={id} id={id} lesson={lesson} done={close} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
