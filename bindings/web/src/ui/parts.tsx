// Small pieces that the panels share.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { report } from "../jobs/store.ts";
import { say } from "../words.ts";

const CONFIRMATION_MS = 1500;

const ICONS = {
  lessons: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  open: "M3 19V5h6l2 3h10v11z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  present: "M7 4l13 8-13 8z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
};

interface ButtonProps extends Omit<JSX.IntrinsicElements["button"], "icon" | "label"> {
  label: string;
  icon?: keyof typeof ICONS;
  /** Only the icon is seen. */
  isBare?: boolean;
}

export function Button({ label, icon, isBare, class: kind, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`${kind ?? ""} ${isBare ? "bare" : ""}`} title={icon && label} {...rest}>
      {icon && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span class={isBare ? "unseen" : "words"}>{label}</span>
    </button>
  );
}

export function CopyButton({ copy, ...rest }: ButtonProps & { copy(): Promise<void> }): JSX.Element {
  const [isDone, setDone] = useState(false);
  const confirm = (): void => {
    setDone(true);
    setTimeout(() => setDone(false), CONFIRMATION_MS);
  };
  const done = isDone ? { icon: "done" as const, label: say("copied") } : {};
  return <Button {...rest} {...done} aria-live="polite" onClick={() => copy().then(confirm, report)} />;
}

/** It takes any file, as iOS greys out the endings in `accept` that it does not know. */
export function FileButton({ take, ...rest }: ButtonProps & { take(files: File[]): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    take([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden onChange={picked} />
    </>
  );
}

interface ChoicesProps {
  id?: string;
  label: string;
  class: string;
  choices: [value: string, name: string][];
  chosen: string;
  choose(value: string): void;
}

/** Radio buttons that look like tabs or chips. */
export function Choices({ id, label, class: kind, choices, chosen, choose }: ChoicesProps): JSX.Element {
  const group = useId();
  return (
    <div id={id} class={kind} role="radiogroup" aria-label={label}>
      {choices.map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            value={value}
            checked={value === chosen}
            onChange={() => choose(value)}
          />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}

interface DialogProps {
  id: string;
  title: string;
  close(): void;
  children: ComponentChildren;
}

export function Dialog({ id, title, close, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => setTimeout(() => (opener as HTMLElement | null)?.focus());
  }, []);
  return (
    <dialog
      id={id}
      ref={dialog}
      aria-label={title}
      onClose={close}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <header>
          <h2>{title}</h2>
          <Button icon="close" isBare label={say("close")} onClick={close} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
