// Work as a draft holds it. What format 1 has stored must open in every later release.

import type { Work } from "./work.ts";

export const FORMAT = 1;

export interface Draft {
  format: number;
  id: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  work: Work;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isOption = (value: unknown): boolean =>
  Array.isArray(value) && isText(value[0]) && (value[1] === null || isText(value[1]));

export function isFiles(value: unknown): value is Work["files"] {
  return isRecord(value) && Object.values(value).every(isText);
}

export function isDraft(value: unknown): value is Draft {
  if (!isRecord(value) || value.format !== FORMAT || !isRecord(value.work)) return false;
  const { command, game, options, files } = value.work;
  const hasLists =
    Array.isArray(game) && game.every(isText) && Array.isArray(options) && options.every(isOption);
  return isText(value.id) && typeof value.time === "number" && isText(command) && hasLists && isFiles(files);
}

export function newDraft(work: Work): Draft {
  const time = Date.now();
  return { format: FORMAT, id: `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`, time, work };
}
