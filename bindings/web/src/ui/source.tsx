// Where the game comes from: the list, a typed tree, or rules.

import type { JSX } from "preact";
import { Refusal } from "../engine/engine.ts";
import { builtIn, type Game, type Parameter, pick, typedGame } from "../jobs/games.ts";
import { failure } from "../jobs/preview.ts";
import { beginDraft, change, work } from "../jobs/store.ts";
import { gameName, nameOf, say } from "../words.ts";
import { ONE_NODE, STARTERS } from "../work/lessons.ts";
import { textOf, withText } from "../work/typing.ts";
import {
  inLookOf,
  joined,
  NODE_OPTIONS,
  partsOf,
  type Source,
  sourceOf,
  withGame,
  without,
  withSource,
} from "../work/work.ts";
import { Editor } from "./editor.tsx";
import { Button, Choices } from "./parts.tsx";

const SOURCES: Source[] = ["game", "tree", "rules"];
const ADDED_GAME = ["nim", "piles=2"];

function typed(value: unknown): string {
  if (!Array.isArray(value)) return String(value ?? "");
  const isRun = value.length > 4 && value.every((item, index) => item === value[0] + index);
  return isRun ? `${value[0]}..${value.at(-1)}` : value.join(",");
}

const givenIn = (part: string[], name: string): string | undefined =>
  part
    .slice(1)
    .find((word) => word.startsWith(`${name}=`))
    ?.slice(name.length + 1);

function changePart(index: number, part: string[] | null, field?: string): void {
  const parts = partsOf(work.value.game).toSpliced(index, 1, ...(part ? [part] : []));
  change({ ...without(work.value, ...NODE_OPTIONS), game: joined(parts) }, field);
}

interface FieldProps {
  parameter: Parameter;
  /** Those that cannot be given with it. */
  rivals: string[];
  part: string[];
  index: number;
}

function Field({ parameter, rivals, part, index }: FieldProps): JSX.Element {
  const { name } = parameter;
  const label = parameter.meaning || nameOf("parameter", name);
  const isReplaced = rivals.some((rival) => givenIn(part, rival) !== undefined);
  const [given, usual] = [givenIn(part, name), isReplaced ? "" : typed(parameter.default)];
  const set = (text: string, field?: string): void => {
    const others = part.filter(
      (word, at) => at === 0 || ![name, ...rivals].some((own) => word.startsWith(`${own}=`)),
    );
    const at = part.findIndex((word) => !others.includes(word));
    changePart(
      index,
      text === "" ? others : others.toSpliced(at < 0 ? others.length : at, 0, `${name}=${text}`),
      field,
    );
  };
  const isNumber = typeof parameter.default === "number" && /^-?\d+$/.test(given ?? usual);
  const step = (by: number): void => set(String(Number(given ?? usual) + by));
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !isNumber) return;
    event.preventDefault();
    step(by);
  };
  const id = `parameter-${index}-${name}`;
  return (
    <div class="parameter">
      <label for={id} title={name} class={label === name ? "" : "worded"}>
        {label}
      </label>
      <div class="stepper">
        {isNumber && (
          <Button icon="minus" isBare tabIndex={-1} label={`${label} − 1`} onClick={() => step(-1)} />
        )}
        <input
          id={id}
          value={given ?? ""}
          placeholder={usual}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => set(currentTarget.value, id)}
        />
        {isNumber && (
          <Button icon="plus" isBare tabIndex={-1} label={`${label} + 1`} onClick={() => step(1)} />
        )}
      </div>
    </div>
  );
}

/** Those that the game does not know are listed too, so that they can be cleared. */
function Fields({
  game,
  part,
  index,
}: {
  game: Game | null | undefined;
  part: string[];
  index: number;
}): JSX.Element {
  const known = game?.params ?? [];
  const names = part.slice(1).map((word) => word.replace(/=.*/s, ""));
  const others = names.filter((name) => !known.some((parameter) => parameter.name === name));
  const rivalsOf = ({ name, replaces }: Parameter): string[] =>
    known.filter((other) => other.name === replaces || other.replaces === name).map((other) => other.name);
  return (
    <>
      {[...known, ...others.map((name) => ({ name, default: null, meaning: "" }))].map((parameter) => (
        <Field
          key={parameter.name}
          parameter={parameter}
          rivals={rivalsOf(parameter)}
          part={part}
          index={index}
        />
      ))}
    </>
  );
}

/** The rules are told with the usual numbers, and are left out once one of those is changed. */
function rulesOf(game: Game, part: string[]): string | null {
  const numbers = (text: string): string[] => text.match(/\d+/g) ?? [];
  const told = numbers(game.rules ?? "");
  const isOutdated = ({ name, default: usual }: Parameter): boolean =>
    (givenIn(part, name) ?? typed(usual)) !== typed(usual) &&
    numbers(String(usual)).some((number) => told.includes(number));
  return game.params.some(isOutdated) ? null : game.rules;
}

function BuiltIn({ part, index, isInSum }: { part: string[]; index: number; isInSum: boolean }): JSX.Element {
  const game = builtIn.value.find(({ name }) => name === part[0]);
  const wantsRange =
    work.value.command !== "draw" && game?.params.some((one) => typeof one.default === "number");
  const names = new Set([...builtIn.value.map(({ name }) => name), part[0] ?? ""]);
  const choose = (name: string): void =>
    isInSum ? changePart(index, [name]) : void pick(withGame(work.value, { game: [name], options: [] }));
  return (
    <div class="part">
      <div class="row">
        <select
          id={`game-${index}`}
          class="game"
          aria-label={say("source.game")}
          value={part[0]}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {[...names].map((name) => (
            <option key={name} value={name}>
              {gameName(name)}
            </option>
          ))}
        </select>
        {isInSum && (
          <Button icon="close" isBare label={say("remove")} onClick={() => changePart(index, null)} />
        )}
      </div>
      {game && !isInSum && <p class="aside">{rulesOf(game, part)}</p>}
      <Fields game={game} part={part} index={index} />
      {index === 0 && wantsRange && <p class="aside">{say("range")}</p>}
    </div>
  );
}

function Typed({ source, part }: { source: Source; part: string[] }): JSX.Element {
  const error = failure.value;
  return (
    <div class="part">
      {source === "tree" && (
        <Button
          id="new-tree"
          class="small"
          icon="plus"
          label={say("build.new")}
          onClick={() => beginDraft(inLookOf(work.value, ONE_NODE))}
        />
      )}
      <Editor
        text={textOf(work.value)}
        isRules={source === "rules"}
        label={say(`source.${source}`)}
        fault={error instanceof Refusal ? error.said : null}
        edit={(text) => change(withText(work.value, text, say("source.game").toLowerCase()), "editor")}
      />
      <details class="help">
        <summary>{say("how")}</summary>
        <p class="aside">{say(source === "rules" ? "how.rules" : "how.tree")}</p>
        <p class="aside" id="editor-help">
          {say("how.leave")}
        </p>
      </details>
      <Fields game={typedGame.value} part={part} index={0} />
    </div>
  );
}

export function SourcePanel(): JSX.Element {
  const parts = partsOf(work.value.game);
  const source = sourceOf(work.value.game[0] ?? "");
  return (
    <section>
      <Choices
        id="sources"
        class="segments"
        label={say("source")}
        choices={SOURCES.map((name) => [name, say(`source.${name}`)])}
        chosen={source}
        choose={(name) => change(withSource(work.value, name as Source, STARTERS[name as Source]))}
      />
      {parts.map((part, index) =>
        index === 0 && source !== "game" ? (
          <Typed key="typed" source={source} part={part} />
        ) : (
          <BuiltIn key={index} part={part} index={index} isInSum={parts.length > 1} />
        ),
      )}
    </section>
  );
}

export function AddGame(): JSX.Element {
  return (
    <Button
      class="small"
      icon="plus"
      label={say("add-game")}
      onClick={() => changePart(partsOf(work.value.game).length, ADDED_GAME)}
    />
  );
}
