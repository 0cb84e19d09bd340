// A control for each option that the engine declares, as far as it fits the game and the view.

import type { JSX } from "preact";
import type { Declaration, Option } from "../engine/protocol.ts";
import { drawn, unsupported } from "../jobs/preview.ts";
import { change, declarations, work } from "../jobs/store.ts";
import { choiceName, nameOf, optionName, say } from "../words.ts";
import { has, isSameOption, itemsOf, listing, OWN_OPTIONS, setting, settingOf } from "../work/work.ts";
import { Button, Choices } from "./parts.tsx";
import { AddGame } from "./source.tsx";

/** The controls above the stage. */
const MAIN_OPTIONS: Record<string, string[]> = {
  draw: ["view", "steps", "blank"],
  solve: ["all", "summary"],
  count: ["pruned", "by-depth"],
  worksheet: ["tasks", "variants", "seed"],
};
const LOOK_OPTIONS = ["theme", "page", "lang"];
const FILE_OPTIONS = ["dpi", "outline-text", "fragment"];

/** They are made by a click on a node. */
const NODE_MARKS = ["collapse", "note", "label"];
export const SLIDE_PAGES = ["16:9", "beamer"];

const declared = (): Declaration[] => declarations.value[work.value.command] ?? [];
const named = (names: string[]): Declaration[] =>
  names.flatMap((name) => declared().filter((one) => one.name === name));
/** The look and the files' options are for the downloads too, whatever the preview has a use for. */
const isOffered = ({ name }: Declaration): boolean =>
  has(work.value, name) ||
  [...LOOK_OPTIONS, ...FILE_OPTIONS].includes(name) ||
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

function Tick({ label, isOn, set }: { label: string; isOn: boolean; set(isOn: boolean): void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

function Control({ option }: { option: Declaration }): JSX.Element {
  const { name, takes } = option;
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
  if (name === "view") {
    const chosen = value.replace("alpha-beta", "pruned") || (has(work.value, "evaluate") ? "tree" : usual);
    return (
      <Choices
        id="views"
        class="chips"
        label={label}
        choices={choicesOf(option, [chosen])}
        chosen={chosen}
        choose={(view) => change(setting(work.value, name, view))}
      />
    );
  }
  if (takes === "list") {
    const items = itemsOf(work.value, name);
    const opposite = { show: "hide", hide: "show" }[name];
    const set = (item: string, isIn: boolean): void =>
      change(listing(opposite ? listing(work.value, opposite, item, false) : work.value, name, item, isIn));
    return (
      <fieldset>
        <legend>{label}</legend>
        {choicesOf(option, items).map(([item, words]) => (
          <Tick key={item} label={words} isOn={items.includes(item)} set={(isOn) => set(item, isOn)} />
        ))}
      </fieldset>
    );
  }
  const id = `option-${name}`;
  const set = (text: string, field?: string): void => change(setting(work.value, name, text), field);
  const isFree = option.choices.length === 0 || name === "marks";
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {isFree ? (
        <input
          id={id}
          type={takes === "number" ? "number" : "text"}
          min="0"
          list={`${id}-choices`}
          value={value}
          placeholder={usual}
          autocomplete="off"
          onInput={({ currentTarget }) => set(currentTarget.value, id)}
        />
      ) : (
        <select
          id={id}
          value={value || usual}
          onChange={({ currentTarget }) => set(currentTarget.value === usual ? "" : currentTarget.value)}
        >
          {!usual && <option value="">{say("automatic")}</option>}
          {choicesOf(option, [value]).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      )}
      {isFree && option.choices.length > 0 && (
        <datalist id={`${id}-choices`}>
          {option.choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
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
  const listed = hidden().filter(({ name }) => !NODE_MARKS.includes(name));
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
