// What a button can do about a hint that has no request of its own.

import type { Sentence } from "../engine/protocol.ts";
import { choiceName, optionName, say } from "../words.ts";
import { textOf, withOutline } from "./typing.ts";
import { setting, type Work } from "./work.ts";

type Cure = [label: string, cured: Work];
type Fields = Record<string, string>;

const views = (work: Work, names = ""): Cure[] =>
  names.split(", ").map((view) => [choiceName("view", view), setting(work, "view", view)]);

const equilibria = (work: Work): Cure => [
  optionName("equilibria"),
  { ...setting(work, "equilibria", null), command: "solve" },
];

/** The work with these parameters, so many variants, and perhaps just one task. */
function fairer(work: Work, { parameters, count = "1", tasks }: Fields): Cure[] {
  const game = parameters ? [work.game[0] ?? "", ...parameters.split(" ")] : work.game;
  const next = setting({ ...work, game }, "variants", count);
  return [[say("cure.apply"), tasks ? setting(next, "tasks", "winner") : next]];
}

function declaringSets(work: Work, { names }: Fields): Cure[] {
  const others = textOf(work).replace(/^sets\s*:.*\n/im, "");
  return [[say("cure.sets"), withOutline(work, others.replace(/^(?=[^#\s])/m, `sets: ${names}\n`))]];
}

const CURES: Record<string, (work: Work, fields: Fields) => Cure[]> = {
  "frames.these-views": (work, { names }) => views(work, names),
  "frames.fits-views": (work, { fits }) => views(work, fits),
  "subject.gambit-finds-nash": (work) => [equilibria(work), ...views({ ...work, command: "draw" }, "matrix")],
  "equilibrium.list-them": (work) => [equilibria(work)],
  "sets.add-line": declaringSets,
  "class.fewer": fairer,
  "class.richer": fairer,
  "class.plain": fairer,
  "class.richer-plain": fairer,
  "class.one": fairer,
};

/** Those of the sentence and of its clauses. */
export function curesOf({ code = "", fields = {} }: Sentence, work: Work): Cure[] {
  const entries = Object.entries(fields);
  const texts = Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
  const inner = entries.flatMap(([, field]) => (typeof field === "string" ? [] : curesOf(field, work)));
  return [...(CURES[code]?.(work, texts) ?? []), ...inner];
}
