// Work as drafts and saved files hold it. What format 1 has stored must open in every later release.

import { Complaint } from "../words.ts";
import type { Work } from "./work.ts";

export const FORMAT = 1;
export const SAVED_ENDING = ".gametree";

export interface Draft {
  format: number;
  id: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  work: Work;
}

type Check = (value: unknown) => boolean;

const isText = (value: unknown): value is string => typeof value === "string";
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isListOf = (check: Check, value: unknown): boolean => Array.isArray(value) && value.every(check);
const isOption: Check = (value) =>
  Array.isArray(value) && isText(value[0]) && (value[1] === null || isText(value[1]));
const isLoose: Check = (value) =>
  isRecord(value) && isText(value.name) && isText(value.text) && isListOf(isOption, value.options);
const isSetup: Check = (value) =>
  isRecord(value) &&
  isListOf(isText, value.game) &&
  isListOf(isOption, value.options) &&
  isListOf(isLoose, value.loose ?? []);

export function isFiles(value: unknown): value is Work["files"] {
  return isRecord(value) && Object.values(value).every(isText);
}

export function isDraft(value: unknown): value is Draft {
  if (!isRecord(value) || value.format !== FORMAT || !isRecord(value.work)) return false;
  const { command, files, parked = {} } = value.work;
  const hasSetups = isSetup(value.work) && isRecord(parked) && Object.values(parked).every(isSetup);
  return isText(value.id) && typeof value.time === "number" && isText(command) && hasSetups && isFiles(files);
}

export function newDraft(work: Work): Draft {
  const time = Date.now();
  return { format: FORMAT, id: `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`, time, work };
}

export const savedText = (drafts: Draft[]): string =>
  `${JSON.stringify({ format: FORMAT, drafts }, null, 2)}\n`;

/** The drafts of a saved file. There is at least one. */
export function readSaved(name: string, text: string): Draft[] {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch (cause) {
    throw new Complaint("saved.damaged", { name }, cause);
  }
  const { format, drafts } = isRecord(saved) ? saved : { format: null, drafts: null };
  if (Number(format) > FORMAT) throw new Complaint("saved.newer", { name });
  if (Array.isArray(drafts) && drafts.length > 0 && drafts.every(isDraft)) return drafts;
  throw new Complaint("saved.damaged", { name });
}
