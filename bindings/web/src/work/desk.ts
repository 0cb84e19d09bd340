// One tab's work in hand. Every change passes through here, is kept as a draft, and can be undone.

import { batch, signal } from "@preact/signals";
import { Drafts, forget, type Place, recallJson, remember } from "./drafts.ts";
import { type Draft, isDraft, isRecord, newDraft } from "./stored.ts";
import { type Work, wordsOf } from "./work.ts";

const IN_HAND = "gametree.tab";
const STEPS = "gametree.tab.steps";
const MOST_STEPS = 500;
/** A tab's storage takes a few times this. */
const MOST_HELD_CHARACTERS = 1_000_000;
/** Keystrokes in one field with no longer pause are undone together. */
const LONGEST_PAUSE_MS = 800;

const isSame = (a: Work, b: Work): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
const draftsIn = (list: unknown): Draft[] => (Array.isArray(list) ? list.filter(isDraft) : []);

/** As many of the last steps as a reload may keep. */
function nearest(steps: Draft[]): Draft[] {
  let length = 0;
  const isOver = (step: Draft): boolean => {
    length += JSON.stringify(step).length;
    return length > MOST_HELD_CHARACTERS;
  };
  return steps.slice(steps.findLastIndex(isOver) + 1);
}

export class Desk {
  readonly drafts: Drafts;
  readonly draft;
  /** What Undo and Redo lead to, the nearest last. */
  readonly past = signal<Draft[]>([]);
  readonly future = signal<Draft[]>([]);
  /** The last change, if it was a keystroke. */
  typing: { field: string; time: number } | null = null;

  /** All tabs share `lasting`. `inTab` outlasts only a reload. */
  constructor(
    lasting: Place,
    private readonly inTab: Place,
    first: Work,
  ) {
    this.drafts = new Drafts(lasting);
    this.draft = signal(newDraft(first));
  }

  get work(): Work {
    return this.draft.peek().work;
  }

  /** Shows a draft, with no step to undo. */
  show(draft: Draft): void {
    // If there is no room, the older work must not come back with a reload.
    forget(this.inTab, IN_HAND);
    remember(this.inTab, IN_HAND, JSON.stringify(draft));
    this.draft.value = draft;
  }

  private step(next: Draft): void {
    this.typing = null;
    batch(() => {
      this.past.value = [...this.past.peek(), this.draft.peek()].slice(-MOST_STEPS);
      this.future.value = [];
      this.show(next);
    });
  }

  /** The user's own change to the work. `field` names the place where it was typed, if it was. */
  change(work: Work, field?: string): void {
    if (isSame(work, this.work)) return;
    const time = Date.now();
    const goesOn = this.typing?.field === field && time - (this.typing?.time ?? 0) < LONGEST_PAUSE_MS;
    batch(() => {
      if (goesOn) this.amend(work);
      else this.step(this.drafts.keep({ ...this.draft.peek(), work }));
      this.typing = field === undefined ? null : { field, time };
    });
  }

  /** Completes the last change, and is undone with it. */
  amend(work: Work): void {
    this.show(this.drafts.keep({ ...this.draft.peek(), work }));
  }

  /** Goes on in a new draft, and leaves the present one as it is. */
  begin(work: Work): void {
    this.step(this.drafts.keep(newDraft(work)));
  }

  /** A change that the user has not made word by word. If it would drop any of their words, it begins a new draft. */
  replace(work: Work): void {
    const kept = new Set(wordsOf(work));
    if (wordsOf(this.work).every((words) => kept.has(words))) this.change(work);
    else this.begin(work);
  }

  /** Goes to a draft, a lesson or a link, which is not stored until it is changed. */
  open(draft: Draft): void {
    // The browser's history may hold an older state of a draft than this tab has written since.
    this.step((this.drafts.isOwn(draft.id) && this.drafts.find(draft.id)) || draft);
  }

  travel(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const next = from.peek().at(-1);
    if (!next) return;
    this.typing = null;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.draft.peek()];
      // A step between two drafts changes neither.
      this.show(next.id === this.draft.peek().id ? this.drafts.keep(next) : next);
    });
  }

  /** Before a reload. */
  suspend(): void {
    forget(this.inTab, STEPS);
    const own = { written: Object.fromEntries(this.drafts.written), unsaved: this.drafts.unsaved.peek() };
    const steps = { past: nearest(this.past.peek()), future: nearest(this.future.peek()) };
    if (!remember(this.inTab, STEPS, JSON.stringify({ ...own, ...steps })))
      remember(this.inTab, STEPS, JSON.stringify(own));
  }

  /** After a reload. False if the tab held no work. */
  resume(): boolean {
    const [held, steps] = [recallJson(this.inTab, IN_HAND), recallJson(this.inTab, STEPS)];
    forget(this.inTab, STEPS);
    if (isRecord(steps)) {
      for (const [id, time] of Object.entries(steps.written ?? {})) this.drafts.written.set(id, Number(time));
      this.drafts.unsaved.value = draftsIn(steps.unsaved);
      this.past.value = draftsIn(steps.past);
      this.future.value = draftsIn(steps.future);
    }
    if (isDraft(held)) this.show(held);
    return isDraft(held);
  }

  /** After this, a reload reads the address again. */
  release(): void {
    forget(this.inTab, STEPS);
    forget(this.inTab, IN_HAND);
  }
}
