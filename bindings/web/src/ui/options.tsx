// A control for each option that the engine declares, as far as it fits the game and the view.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Declaration, Option } from "../engine/protocol.ts";
import { drawn, inEffect, unsupported } from "../jobs/preview.ts";
import { change, declarations, work } from "../jobs/store.ts";
import { choiceName, nameOf, optionName, say } from "../words.ts";
import {
  adding,
  has,
  isSameOption,
  itemsOf,
  listing,
  OWN_OPTIONS,
  SLIDE_PAGES,
  setting,
  settingOf,
  valuesOf,
  without,
} from "../work/work.ts";
import { Button, Choices } from "./parts.tsx";
import { AddGame } from "./source.tsx";

/** The controls above the stage. */
const MAIN_OPTIONS: Record<string, string[]> = {
  draw: ["view", "steps", "blank"],
  solve: ["all", "summary", "equilibria"],
  count: ["pruned", "by-depth"],
  worksheet: ["tasks", "variants", "seed", "online"],
};
const LOOK_OPTIONS = ["theme", "page", "lang"];
const FILE_OPTIONS = ["dpi", "outline-text", "fragment"];

/** They are made by a click on a node. */
const NODE_MARKS = ["collapse", "note", "label"];
/** They also take a value that is not among their choices, such as this one. */
const OWN_VALUES: Record<string, string> = { marks: "✓,✗", page: "24x12cm" };
/** The first that suit the game are chips, and the rest are in a list. */
const VIEWS = ["dag", "tree", "compare", "lesson", "argument", "table", "strategy", "pruned", "matrix"];
const MOST_CHIPS = 6;

const declared = (): Declaration[] => declarations.value[work.value.command] ?? [];
const named = (names: string[]): Declaration[] =>
  names.flatMap((name) => declared().filter((one) => one.name === name));
/** The look and the files' options are for the downloads too, whatever the preview has a use for. */
const isOffered = ({ name }: Declaration): boolean =>
  has(work.value, name) ||
  [...LOOK_OPTIONS, ...FILE_OPTIONS, "online"].includes(name) ||
  !unsupported.value.includes(name);

/** What is chosen is always among them, so that it can be undone. */
function choicesOf({ name, choices }: Declaration, chosen: string[]): [string, string][] {
  const fits = (choice: string): boolean =>
    !unsupported.value.includes(`${name}=${choice}`) &&
    !(work.value.command === "worksheet" && SLIDE_PAGES.includes(choice));
  const all = new Set([
    ...choices.filter((choice) => fits(choice) || chosen.includes(choice)),
    ...chosen.filter(Boolean),
  ]);
  return [...all].map((choice) => [choice, choiceName(name, choice)]);
}

interface TickProps {
  label: string;
  isOn: boolean;
  set(isOn: boolean): void;
}

export function Tick({ label, isOn, set }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ControlProps {
  option: Declaration;
}

function Views({ option }: ControlProps): JSX.Element {
  const usual = has(work.value, "playouts") ? "mcts" : has(work.value, "evaluate") ? "tree" : option.default;
  const chosen = settingOf(work.value, "view").replace("alpha-beta", "pruned") || (usual ?? "");
  const all = choicesOf(option, [chosen]);
  const chips = VIEWS.flatMap((view) => all.filter(([name]) => name === view)).slice(0, MOST_CHIPS);
  const others = all.filter((view) => !chips.includes(view));
  const choose = (view: string): void => change(setting(work.value, "view", view));
  const isOther = others.some(([name]) => name === chosen);
  return (
    <div id="views">
      <Choices class="chips" label={optionName("view")} choices={chips} chosen={chosen} choose={choose} />
      {others.length > 0 && (
        <select
          id="more-views"
          class={isOther ? "chosen" : ""}
          aria-label={say("more-views")}
          value={isOther ? chosen : ""}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="" disabled>
            {say("more-views")}
          </option>
          {others.map(([view, words]) => (
            <option key={view} value={view}>
              {words}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** A list whose ticks show what holds, whether or not the user has chosen it. */
function Ticks({ option }: ControlProps): JSX.Element {
  const { name } = option;
  const [given, hidden] = [itemsOf(work.value, name), name === "show" ? itemsOf(work.value, "hide") : []];
  const usual = option.choices.filter((item) => inEffect.value.includes(`${name}=${item}`));
  const ticked = name === "show" ? [...given, ...usual] : given.length > 0 ? given : usual;
  const set = (item: string, isOn: boolean): void => {
    if (name !== "show")
      change(listing(setting(work.value, name, [...new Set(ticked)].join(",")), name, item, isOn));
    else change(listing(listing(work.value, "hide", item, !isOn), "show", item, isOn));
  };
  return (
    <fieldset>
      <legend>{optionName(name)}</legend>
      {choicesOf(option, given).map(([item, words]) => (
        <Tick
          key={item}
          label={words}
          isOn={ticked.includes(item) && !hidden.includes(item)}
          set={(isOn) => set(item, isOn)}
        />
      ))}
    </fieldset>
  );
}

/** The teacher's own sentences. An option that repeats takes one from each line. */
function Prose({ option: { name, repeats } }: ControlProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const split = (text: string): string[] =>
    (repeats ? text.split("\n") : [text]).filter((line) => line.trim());
  const given = valuesOf(work.value, name).join("\n");
  const set = (text: string): void => {
    setTyped(text);
    change(adding(without(work.value, name), ...split(text).map((line): Option => [name, line])), name);
  };
  return (
    <label class="prose">
      {optionName(name)}
      <textarea
        id={`option-${name}`}
        value={split(typed).join("\n") === given ? typed : given}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </label>
  );
}

function Control({ option }: ControlProps): JSX.Element {
  const { name, takes, choices } = option;
  const [value, usual, label] = [settingOf(work.value, name), option.default ?? "", optionName(name)];
  if (takes === "nothing") {
    return (
      <Tick
        label={label}
        isOn={has(work.value, name)}
        set={(isOn) => change(setting(work.value, name, isOn ? null : ""))}
      />
    );
  }
  if (name === "view") return <Views option={option} />;
  if (takes === "list") return <Ticks option={option} />;
  if (name === "intro" || name === "question") return <Prose option={option} />;
  const [id, example] = [`option-${name}`, OWN_VALUES[name]];
  const set = (text: string, field?: string): void => change(setting(work.value, name, text), field);
  const isOwn = example !== undefined && value !== "" && !choices.includes(value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {choices.length > 0 && (
        <select
          id={id}
          value={isOwn ? example : value || usual}
          onChange={({ currentTarget }) => set(currentTarget.value === usual ? "" : currentTarget.value)}
        >
          {!usual && <option value="">{say("automatic")}</option>}
          {choicesOf(option, isOwn ? [] : [value]).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
          {example && <option value={example}>{say("own-value")}</option>}
        </select>
      )}
      {(choices.length === 0 || isOwn) && (
        <input
          id={isOwn ? `${id}-own` : id}
          aria-label={isOwn ? `${label}: ${say("own-value")}` : undefined}
          type={takes === "number" ? "number" : "text"}
          list={undefined}
          inputMode={takes === "decimal" ? "decimal" : undefined}
          min="0"
          value={value}
          placeholder={usual}
          autocomplete="off"
          onInput={({ currentTarget }) => set(currentTarget.value || (isOwn ? " " : ""), id)}
        />
      )}
    </div>
  );
}

function Controls({ options }: { options: Declaration[] }): JSX.Element {
  return (
    <>
      {options.filter(isOffered).map((option) => (
        <Control key={option.name} option={option} />
      ))}
    </>
  );
}

export const MainOptions = (): JSX.Element => (
  <Controls options={named(MAIN_OPTIONS[work.value.command] ?? [])} />
);
export const LookOptions = (): JSX.Element => <Controls options={named(LOOK_OPTIONS)} />;
export const FileOptions = (): JSX.Element => <Controls options={named(FILE_OPTIONS)} />;

function hidden(): Declaration[] {
  const elsewhere = [
    ...(MAIN_OPTIONS[work.value.command] ?? []),
    ...LOOK_OPTIONS,
    ...FILE_OPTIONS,
    ...OWN_OPTIONS,
  ];
  return declared().filter(({ name }) => !elsewhere.includes(name));
}

export function MoreOptions(): JSX.Element {
  const listed = hidden().filter(({ name }) => !NODE_MARKS.includes(name) && name !== "hide");
  const sections = new Map(
    listed.map(({ section }) => [section, listed.filter((option) => option.section === section)]),
  );
  return (
    <details id="more">
      <summary>{say("more")}</summary>
      {[...sections]
        .filter(([, options]) => options.some(isOffered))
        .map(([section, options]) => (
          <section key={section}>
            {section && <h3>{nameOf("section", section.toLowerCase().replaceAll(" ", "-"))}</h3>}
            <Controls options={options} />
            {section === "Game" && <AddGame />}
          </section>
        ))}
    </details>
  );
}

/** What is set out of sight, each with a way to undo it. */
export function SetOptions(): JSX.Element {
  const names = hidden().map(({ name }) => name);
  const { options } = work.value;
  // Those are listed below the figure.
  const isAside = (option: Option): boolean =>
    !drawn.value.options.some((other) => isSameOption(option, other));
  const remove = (index: number): void => change({ ...work.value, options: options.toSpliced(index, 1) });
  return (
    <div id="set">
      {options.map(
        ([name, value], index) =>
          names.includes(name) &&
          !isAside([name, value]) && (
            <Button
              key={index}
              class="tag"
              icon="close"
              label={optionName(name, value)}
              title={say("remove")}
              onClick={() => remove(index)}
            />
          ),
      )}
    </div>
  );
}
