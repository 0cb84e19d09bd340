// The figure, the sheet or the answer, with its pages and its messages.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { decoded } from "../engine/engine.ts";
import type { Output } from "../engine/protocol.ts";
import { canCopyPictures, copyPicture, savePicture } from "../jobs/clipboard.ts";
import { downloadLesson } from "../jobs/exports.ts";
import { stopReading } from "../jobs/games.ts";
import { nodesIn } from "../jobs/geometry.ts";
import { failure, frame, isBehind, preview } from "../jobs/preview.ts";
import { errands, notice, painter, report, trouble, work } from "../jobs/store.ts";
import { say } from "../words.ts";
import { canBuild } from "../work/building.ts";
import { NotesAside, StorageWarning, UndoButtons } from "./keeping.tsx";
import { Markdown } from "./markdown.tsx";
import { Failure, messageOf, Said, Working } from "./messages.tsx";
import { Button, CopyButton } from "./parts.tsx";
import { Targets } from "./targets.tsx";

/** A browser takes seconds over a larger picture, so it is shown only when asked for. */
const MOST_SHOWN_BYTES = 1_500_000;
const ZOOM_STEP = 1.5;
const MOST_ZOOM = 60;

function parsed(picture: Output): SVGSVGElement {
  const root = new DOMParser().parseFromString(decoded(picture.bytes), "image/svg+xml").documentElement;
  root.setAttribute("role", "img");
  return root as unknown as SVGSVGElement;
}

function Picture({ picture, zoom }: { picture: Output; zoom: number }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const svg = useMemo(() => parsed(picture), [picture]);
  const nodes = useComputed(() => (preview.value ? nodesIn(preview.value, frame.value) : []));
  useLayoutEffect(() => holder.current?.replaceChildren(svg), [svg]);
  const viewBox = svg.getAttribute("viewBox") ?? "";
  const [, , width, height] = viewBox.split(" ");
  return (
    <div id="paper" style={{ "--width": width, "--height": height, "--zoom": zoom }}>
      <div id="figure" ref={holder} />
      <Targets nodes={nodes.value} viewBox={viewBox} />
    </div>
  );
}

function Pager({ pictures }: { pictures: Output[] }): JSX.Element {
  const go = (index: number): void => {
    frame.value = (index + pictures.length) % pictures.length;
  };
  const firstOfKey = pictures.findIndex(({ path }) => path?.includes("-key"));
  const isKey = firstOfKey >= 0 && frame.value >= firstOfKey;
  return (
    <div id="pager" class="row">
      <Button icon="previous" isBare label={say("previous")} onClick={() => go(frame.value - 1)} />
      <output>{`${frame.value + 1} / ${pictures.length}`}</output>
      <Button icon="next" isBare label={say("next")} onClick={() => go(frame.value + 1)} />
      {firstOfKey >= 0 && (
        <Button
          class="small"
          label={say("key")}
          aria-pressed={isKey}
          onClick={() => go(isKey ? 0 : firstOfKey)}
        />
      )}
    </div>
  );
}

/** Keeps the middle of the view where it is. */
function useZoom(view: { current: HTMLElement | null }): [number, (zoom: number) => void] {
  const [zoom, setZoom] = useState(1);
  const middle = useRef([0.5, 0.5]);
  useLayoutEffect(() => {
    const [x = 0, y = 0] = middle.current;
    const box = view.current;
    if (box && zoom > 1)
      box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }, [zoom]);
  const zoomTo = (next: number): void => {
    const box = view.current;
    if (box)
      middle.current = [
        (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
        (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
      ];
    setZoom(Math.min(MOST_ZOOM, Math.max(1, next)));
  };
  return [zoom, zoomTo];
}

export function Stage(): JSX.Element {
  const view = useRef<HTMLElement>(null);
  const [zoom, zoomTo] = useZoom(view);
  const [allowed, allow] = useState<Output | null>(null);
  const shown = preview.value;
  const picture = shown?.pictures[frame.value];
  const isHeld = picture && picture.bytes.length > MOST_SHOWN_BYTES && picture !== allowed;
  useLayoutEffect(() => zoomTo(1), [shown?.request.command, shown?.request.game[0]]);
  const dismiss = (): void => {
    trouble.value = null;
    notice.value = null;
  };
  return (
    <div id="stage" class={failure.value ? "stale" : ""} data-command={shown?.request.command}>
      <div id="viewing">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
        <section id="view" ref={view} tabIndex={0} aria-label={say("result")} aria-busy={isBehind.value}>
          {picture && !isHeld && <Picture picture={picture} zoom={zoom} />}
          {isHeld && (
            <div class="held">
              <p>{say("held")}</p>
              <Button label={say("show-anyway")} onClick={() => allow(picture)} />
            </div>
          )}
          {shown?.text && <Markdown text={shown.text} />}
        </section>
        <div id="alerts">
          <Working engine={painter} stop={stopReading} />
          <Working engine={errands} />
          {failure.value !== null && <Failure error={failure.value} />}
          {trouble.value !== null && (
            <Said kind="error" message={messageOf(trouble.value)}>
              <Button class="small" label={say("close")} onClick={dismiss} />
            </Said>
          )}
          {notice.value && (
            <Said kind="note" message={{ text: say(notice.value), place: null, hints: [] }}>
              <Button class="small" label={say("close")} onClick={dismiss} />
            </Said>
          )}
        </div>
      </div>
      <div id="notes">
        <StorageWarning />
        {failure.value === null && <NotesAside />}
        {failure.value === null &&
          shown?.notes.map((note, index) => <Said key={index} kind="note" message={note} />)}
      </div>
      <div id="tools">
        <UndoButtons />
        {shown && picture && (
          <>
            {shown.pictures.length > 1 && <Pager pictures={shown.pictures} />}
            <p class="aside">
              {shown.request.command === "draw" && say(canBuild(work.value) ? "build.click" : "click")}
            </p>
            <Button
              icon="minus"
              isBare
              label={say("zoom-out")}
              disabled={zoom === 1}
              onClick={() => zoomTo(zoom / ZOOM_STEP)}
            />
            <Button icon="plus" isBare label={say("zoom-in")} onClick={() => zoomTo(zoom * ZOOM_STEP)} />
            {shown.request.command === "draw" && !shown.unsupported.includes("view=lesson") && (
              <Button
                id="lesson"
                class="small shrinks"
                icon="download"
                label={say("download.lesson")}
                onClick={() => downloadLesson().catch(report)}
              />
            )}
            {canCopyPictures() ? (
              <CopyButton class="small shrinks" icon="copy" label={say("copy-picture")} copy={copyPicture} />
            ) : (
              <Button
                class="small shrinks"
                icon="download"
                label={say("save-picture")}
                onClick={() => savePicture().catch(report)}
              />
            )}
          </>
        )}
      </div>
    </div>
  );
}
