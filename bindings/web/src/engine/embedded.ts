// The engine and its worker's script, as the page holds them.

function text(id: string): string {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element.textContent;
}

export function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export async function compile(): Promise<WebAssembly.Module> {
  const packed = new Blob([fromBase64(text("engine"))]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

export function workerAddress(): string {
  return URL.createObjectURL(new Blob([text("worker")], { type: "text/javascript" }));
}
