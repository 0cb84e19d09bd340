// What the engine says of the games, and a first figure of one that can be read.

import { computed, effect, signal, untracked } from "@preact/signals";
import { decoded, Engine, Refusal } from "../engine/engine.ts";
import type { Files, Message, Request } from "../engine/protocol.ts";
import { language } from "../words.ts";
import { OPENINGS } from "../work/lessons.ts";
import {
  adding,
  filesInUse,
  following,
  has,
  requestOf,
  setting,
  sourceOf,
  type Work,
  without,
} from "../work/work.ts";
import { amend, declarations, errands, isReplaced, replace, report, work } from "./store.ts";

/** Enough for any game that can be drawn whole, and quick to pass. */
const TRIAL_POSITIONS = "20000";
/** A figure of more is too small to read on a screen. */
const TRIAL_NODES = "60";
const TRIAL_CELLS = "150";
const MOST_TRIALS = 3;

export interface Parameter {
  name: string;
  default: unknown;
  meaning: string;
  /** The parameter in whose place it may be given. */
  replaces?: string;
}

export interface Game {
  name: string;
  rules: string | null;
  params: Parameter[];
}

export const builtIn = signal<Game[]>([]);
/** The game in the editor, when it was last readable. */
export const typedGame = signal<Game | null>(null);

const reader = new Engine();

async function describe(engine: Engine, game: string[], files: Files): Promise<Game[]> {
  const options: Request["options"] = [
    ["format", "json"],
    ["lang", language.peek()],
  ];
  const { outputs } = await engine.run({ command: "games", game, options }, files);
  return outputs.flatMap(({ bytes }) => JSON.parse(decoded(bytes)).games);
}

export function followGames(): void {
  effect(() => {
    void language.value;
    untracked(() => describe(errands, [], {})).then((games) => {
      builtIn.value = games;
    }, report);
  });
  const name = computed(() => work.value.game[0] ?? "");
  const text = computed(() => work.value.files[name.value]);
  const kind = computed(() => sourceOf(name.value));
  effect(() => {
    void kind.value;
    typedGame.value = null;
  });
  effect(() => {
    void [name.value, text.value, language.value];
    untracked(() => {
      reader.cancel("replaced");
      if (kind.value === "game") return;
      describe(reader, [name.value], filesInUse(work.value)).then(
        ([game]) => {
          typedGame.value = game ?? null;
        },
        // The figure fails for the same reason, and shows it.
        () => {},
      );
    });
  });
}

export const stopReading = (): void => reader.cancel("replaced");

/** The error or the notes that drawing it gives. */
function faultsOf(asked: Request, files: Files, mostNodes: string): Promise<Message[]> {
  const limited = adding(
    asked,
    ["max-positions", TRIAL_POSITIONS],
    ["max-nodes", mostNodes],
    ["output", "figure.svg"],
  );
  return reader.run(limited, files).then(
    ({ notes }) => notes,
    (error: unknown) => (error instanceof Refusal ? [error.said] : Promise.reject(error)),
  );
}

async function adviceOn(trial: Work): Promise<Request | null> {
  const [asked, files] = [requestOf(trial, declarations.value, "draw"), filesInUse(trial)];
  const faults = has(asked, "view") ? [] : await faultsOf(asked, files, TRIAL_NODES);
  if (faults.length === 0) return null;
  // A table shows the whole game, so it comes first.
  const table = setting(asked, "view", "table");
  if (!has(asked, "horizon") && (await faultsOf(table, files, TRIAL_CELLS)).length === 0) return table;
  const advised = faults.flatMap(({ hints }) => hints).find((hint) => hint.request)?.request;
  return advised ? without(advised, "max-positions", "max-nodes") : null;
}

/** Goes to a game that was picked from the list. If it is too large to draw whole, the engine's advice is taken. */
export async function pick(chosen: Work): Promise<void> {
  const opening = OPENINGS[chosen.game[0] ?? ""];
  const picked = opening ? adding({ ...chosen, game: opening.game }, ...opening.options) : chosen;
  replace(picked);
  let next = picked;
  try {
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      const advised = await adviceOn(next);
      if (!advised) break;
      next = { ...following(next, advised, declarations.value), command: picked.command };
    }
  } catch (error) {
    if (isReplaced(error)) return;
  }
  if (work.value === picked && next !== picked) amend(next);
}
