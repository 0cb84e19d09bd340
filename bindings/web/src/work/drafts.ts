// The browser's storage. Each draft has a key of its own, so no link, lesson or other tab replaces one.

import { type Draft, isDraft, newDraft } from "./stored.ts";
import { isAnnotated } from "./work.ts";

const PREFIX = "gametree.draft.";
const IN_TAB = "gametree.tab";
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

function read(key: string, storage = (): Storage => localStorage): Draft[] {
  try {
    const draft: unknown = JSON.parse(storage().getItem(key) ?? "");
    return isDraft(draft) ? [draft] : [];
  } catch {
    return [];
  }
}

/** The newest first. What cannot be read, such as a later release's draft, is left as it is. */
export function drafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key)).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** A browser writes its history a moment late, so a reload takes the work from here. */
export function holdInTab(draft: Draft): void {
  try {
    // If there is no room, the older work must not stay.
    sessionStorage.removeItem(IN_TAB);
    sessionStorage.setItem(IN_TAB, JSON.stringify(draft));
  } catch (refusal) {
    console.warn(refusal);
  }
}

export const heldInTab = (): Draft | undefined => read(IN_TAB, () => sessionStorage)[0];

export function discard(draft: Draft): void {
  localStorage.removeItem(PREFIX + draft.id);
}

/** `since` is the time of the version that was changed. A later one is another tab's, and gets a key of its own. */
export function keep(draft: Draft, since: number): boolean {
  for (const { work } of read(PREFIX + draft.id).filter(({ time }) => time > since)) {
    const other = newDraft(work);
    remember(PREFIX + other.id, JSON.stringify(other));
  }
  if (recall(PREFIX + draft.id) === null) {
    const isPlain = ({ work }: Draft): boolean => Object.keys(work.files).length === 0 && !isAnnotated(work);
    drafts().filter(isPlain).slice(MOST_PLAIN).forEach(discard);
  }
  return remember(PREFIX + draft.id, JSON.stringify(draft));
}
