// Errors, notes and progress. Advice that the page can follow is a button.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Engine, Interruption, Refusal } from "../engine/engine.ts";
import type { Hint, Message, Request, Sentence } from "../engine/protocol.ts";
import { redraw } from "../jobs/preview.ts";
import { change, declarations, request, work } from "../jobs/store.ts";
import { languageOf, optionsIn, parameterName, worded } from "../wording.ts";
import { Complaint, optionName, say } from "../words.ts";
import { curesOf } from "../work/cures.ts";
import { ANNOTATIONS, following, has, OWN_OPTIONS, sourceOf, without } from "../work/work.ts";
import { Button } from "./parts.tsx";

const BEFORE_PROGRESS_MS = 400;
/** With fewer positions, the time goes into drawing them. */
const LEAST_TOLD = 1000;

export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return error.said;
  const plain = (text: string, detail = ""): Message => ({
    text,
    place: null,
    hints: detail ? [{ text: detail, request: null }] : [],
  });
  if (error instanceof Complaint) return plain(say(error.key, error.fillers));
  if (error instanceof Interruption) {
    return plain(
      say(`ended.${error.reason === "replaced" ? "stopped" : error.reason}`),
      error.reason === "fault" ? error.message : "",
    );
  }
  return plain(say("failed"), String(error));
}

function difference(advised: Request): string {
  const now = request.value;
  const isNew = ([name, value]: Request["options"][0]): boolean =>
    !now.options.some((given) => given[0] === name && given[1] === value);
  const added = without(advised, ...OWN_OPTIONS).options.filter(isNew);
  const removed = now.options.filter(([name]) => !has(advised, name) && !ANNOTATIONS.includes(name));
  return [
    ...(advised.game.join() === now.game.join() ? [] : [advised.game.join(" ")]),
    ...added.map(([name, value]) => optionName(name, value)),
    ...removed.map(([name]) => say("leave-out", { name: optionName(name) })),
  ].join(", ");
}

function Cures({ sentence }: { sentence: Sentence }): JSX.Element {
  return (
    <>
      {curesOf(sentence, work.value).map(([label, cured]) => (
        <Button key={label} class="small" label={label} onClick={() => change(cured)} />
      ))}
    </>
  );
}

function Advice({ hint }: { hint: Hint }): JSX.Element {
  const advised = hint.request;
  const follow = (): void => {
    if (advised) change(following(work.value, advised, declarations.value));
  };
  return (
    <li>
      <span lang={languageOf(hint)}>{worded(hint)}</span>{" "}
      {advised && <Button class="small" label={difference(advised)} onClick={follow} />}
      <Cures sentence={hint} />
    </li>
  );
}

export function Said({
  message,
  kind,
  children,
}: {
  message: Message;
  kind: "error" | "note";
  children?: JSX.Element | false;
}): JSX.Element {
  const removable = [...new Set(optionsIn(message))].filter(
    (name) => has(request.value, name) && !ANNOTATIONS.includes(name),
  );
  const { game } = work.value;
  const nameIn = (word: string): string => /^[\w-]+(?==)/.exec(word)?.[0] ?? "";
  const named = Object.values(message.fields ?? {});
  const blamed = game.slice(1).filter((word) => nameIn(word) && named.includes(nameIn(word)));
  return (
    <div class={`message ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <p lang={languageOf(message)}>{worded(message)}</p>
      {message.place && <pre>{message.place.text}</pre>}
      <ul>
        {message.hints.map((hint, index) => (
          <Advice key={index} hint={hint} />
        ))}
      </ul>
      <Cures sentence={message} />
      {removable.map((name) => (
        <Button
          key={name}
          class="small"
          label={say("leave-out", { name: optionName(name) })}
          onClick={() => change(without(work.value, name))}
        />
      ))}
      {blamed.map((word) => (
        <Button
          key={word}
          class="small"
          label={say("leave-out", { name: parameterName(nameIn(word)) })}
          onClick={() => change({ ...work.value, game: game.filter((other) => other !== word) })}
        />
      ))}
      {children}
    </div>
  );
}

/** What the editor shows at its line is not told in full again. */
export function Failure({ error }: { error: unknown }): JSX.Element {
  const whole = messageOf(error);
  const line = sourceOf(work.value.game[0] ?? "") !== "game" && whole.place?.line;
  const brief = {
    text: say("at-line", { line: String(line), text: worded(whole) }),
    place: null,
    hints: whole.hints.filter((hint) => hint.request),
  };
  return (
    <Said kind="error" message={line ? brief : whole}>
      {error instanceof Interruption && <Button class="small" label={say("again")} onClick={redraw} />}
    </Said>
  );
}

/** It appears only for work that takes a while. */
export function Working({ engine, stop }: { engine: Engine; stop?(): void }): JSX.Element | null {
  const progress = engine.progress.value;
  const [isLong, setLong] = useState(false);
  const isBusy = progress !== null;
  useEffect(() => {
    setLong(false);
    const timer = setTimeout(() => setLong(isBusy), BEFORE_PROGRESS_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  if (!progress || !isLong) return null;
  const halt = (): void => {
    engine.cancel("stopped");
    stop?.();
  };
  return (
    <div class="working">
      <progress aria-label={say("working")} />
      <span>{progress.positions >= LEAST_TOLD ? say("progress", { ...progress }) : say("working")}</span>
      <Button class="small" label={say("stop")} onClick={halt} />
    </div>
  );
}
