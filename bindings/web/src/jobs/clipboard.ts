// Copying. A page from an http:// site has no `navigator.clipboard`.

import { Complaint } from "../words.ts";
import { pictureOnStage, save } from "./exports.ts";
import { link, notice } from "./store.ts";

const OWN_COMPUTER = /^(|localhost|127\.[\d.]+|\[::1\])$/;

function copyByCommand(text: string): void {
  const [focused, field] = [document.activeElement, document.createElement("textarea")];
  Object.assign(field, { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  (focused as HTMLElement | null)?.focus();
  if (!isCopied) throw new Complaint("copy.refused");
}

export async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) await navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  else copyByCommand(text);
}

export async function copyLink(): Promise<void> {
  if (link.value === null) throw new Complaint("link.long");
  await copyText(new URL(link.value, location.href).href);
  if (location.protocol === "file:" || OWN_COMPUTER.test(location.hostname)) notice.value = "link.local";
}

export const canCopyPictures = (): boolean => "ClipboardItem" in window && Boolean(navigator.clipboard);

/** The clipboard is asked at once, while the click still counts, and is given the picture later. */
export async function copyPicture(): Promise<void> {
  const picture = pictureOnStage().then(([, bytes]) => new Blob([bytes], { type: "image/png" }));
  await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])]);
}

export const savePicture = async (): Promise<void> => save(...(await pictureOnStage()));
