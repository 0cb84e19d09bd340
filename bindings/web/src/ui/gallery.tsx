// Lessons to start from, and the user's own drafts.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { open, work } from "../jobs/store.ts";
import { thumbnail } from "../jobs/thumbnails.ts";
import { nameOf, say } from "../words.ts";
import { LESSONS } from "../work/lessons.ts";
import { newDraft } from "../work/stored.ts";
import { inLookOf, type Work } from "../work/work.ts";
import { DraftList } from "./keeping.tsx";
import { Button, Dialog } from "./parts.tsx";

const TEASERS = ["alpha-beta", "queen", "sheets"];

function Card({ id, lesson, done }: { id: string; lesson: Work; done?(): void }): JSX.Element {
  const [address, setAddress] = useState<string>();
  useEffect(() => void thumbnail(lesson).then(setAddress, console.error), [lesson]);
  const start = (): void => {
    open(newDraft(inLookOf(work.value, lesson)));
    done?.();
    // On a phone the figure is above the lessons.
    setTimeout(() => scrollTo(0, 0));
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

export function Gallery({ close }: { close(): void }): JSX.Element {
  return (
    <Dialog id="gallery" title={say("lessons")} close={close}>
      <DraftList close={close} />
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
