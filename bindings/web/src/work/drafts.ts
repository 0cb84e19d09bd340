// The drafts in the browser's storage, as one tab sees them. A tab overwrites only what it has written itself,
// and only the user deletes.

import { signal } from "@preact/signals";
import { type Draft, isDraft, newDraft } from "./stored.ts";

const PREFIX = "gametree.draft.";

/** A browser that refuses its storage throws already when it is named. */
export type Place = () => Storage;

export function recall(place: Place, key: string): string | null {
  try {
    return place().getItem(key);
  } catch {
    return null;
  }
}

export function recallJson(place: Place, key: string): unknown {
  try {
    return JSON.parse(recall(place, key) ?? "null");
  } catch {
    return null;
  }
}

/** False if the storage is full or refused. */
export function remember(place: Place, key: string, value: string): boolean {
  try {
    place().setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(place: Place, key: string): void {
  if (recall(place, key) !== null) place().removeItem(key);
}

export class Drafts {
  /** Those that the storage has not taken. They are offered to it again with each change. */
  readonly unsaved = signal<Draft[]>([]);
  /** The time of each draft as this tab has last written it. */
  readonly written = new Map<string, number>();

  constructor(private readonly place: Place) {}

  private stored(id: string): Draft | undefined {
    const draft = recallJson(this.place, PREFIX + id);
    return isDraft(draft) ? draft : undefined;
  }

  private storedIds(): string[] {
    try {
      const keys = Array.from({ length: this.place().length }, (_, index) => this.place().key(index) ?? "");
      return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  find(id: string): Draft | undefined {
    return this.unsaved.peek().find((draft) => draft.id === id) ?? this.stored(id);
  }

  /** The newest first. What cannot be read, such as a later release's draft, is left as it is. */
  all(): Draft[] {
    const ids = new Set([...this.storedIds(), ...this.unsaved.peek().map(({ id }) => id)]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((a, b) => b.time - a.time);
  }

  isOwn(id: string): boolean {
    const found = this.find(id);
    return found !== undefined && found.time === this.written.get(id);
  }

  /** Returns the draft as it is kept: under a new id, if its own is another tab's. */
  keep(draft: Draft): Draft {
    const found = this.find(draft.id);
    const own = !found || this.isOwn(draft.id) ? draft : newDraft(draft.work);
    const kept = { ...own, time: Math.max(Date.now(), (found?.time ?? 0) + 1) };
    this.written.set(kept.id, kept.time);
    this.store([...this.unsaved.peek().filter(({ id }) => id !== kept.id), kept]);
    return kept;
  }

  discard(id: string): void {
    forget(this.place, PREFIX + id);
    this.store(this.unsaved.peek().filter((draft) => draft.id !== id));
  }

  private store(waiting: Draft[]): void {
    this.unsaved.value = waiting.filter(
      (draft) => !remember(this.place, PREFIX + draft.id, JSON.stringify(draft)),
    );
  }
}
