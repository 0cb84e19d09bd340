// The browser's storage. Each draft has a key of its own, so no link, lesson or other tab replaces one.

import { type Draft, isDraft } from "./stored.ts";
import { isAnnotated } from "./work.ts";

const PREFIX = "gametree.draft.";
/** Of drafts with nothing typed in them. The others stay until the user deletes them. */
const MOST_PLAIN = 12;

/** A browser may refuse its storage, and then the address alone holds the work. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function read(key: string): Draft[] {
  try {
    const draft: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    return isDraft(draft) ? [draft] : [];
  } catch {
    return [];
  }
}

/** The newest first. What cannot be read, such as a later release's draft, is left as it is. */
export function drafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function discard(draft: Draft): void {
  localStorage.removeItem(PREFIX + draft.id);
}

export function keep(draft: Draft): boolean {
  if (recall(PREFIX + draft.id) === null) {
    const isPlain = ({ work }: Draft): boolean => Object.keys(work.files).length === 0 && !isAnnotated(work);
    drafts().filter(isPlain).slice(MOST_PLAIN).forEach(discard);
  }
  return remember(PREFIX + draft.id, JSON.stringify(draft));
}
