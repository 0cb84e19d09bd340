// The font that the user has picked for PDF and PNG. It is too large for a link, so this browser keeps it.

import { signal } from "@preact/signals";
import type { Bytes } from "../engine/protocol.ts";

export interface Font {
  name: string;
  bytes: Bytes;
}

export const font = signal<Font | null>(null);

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("gametree", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("fonts");
  return (await done(opening)).transaction("fonts", "readwrite").objectStore("fonts");
}

export async function recallFont(): Promise<Font | null | undefined> {
  return done((await shelf()).get("font"));
}

export async function keepFont(picked: Font | null): Promise<void> {
  font.value = picked;
  const { transaction } = (await shelf()).put(picked, "font");
  // A full storage refuses the transaction, and not the request.
  await new Promise((resolve, reject) => {
    transaction?.addEventListener("complete", resolve);
    transaction?.addEventListener("abort", () => reject(transaction.error));
  });
}
