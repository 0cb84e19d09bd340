// Work as an address: `#k=CHECK&c=COMMAND&v=1&f=FILES`. The files are JSON, deflated, in base64url.
// The check comes first, so that no cut removes it. A link without one is taken as it is.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fromBase64 } from "../engine/embedded.ts";
import type { Request } from "../engine/protocol.ts";
import { Complaint } from "../words.ts";
import { FORMAT, isFiles } from "./stored.ts";
import type { Work } from "./work.ts";

/** Browsers refuse addresses of a few times this length. */
const LONGEST = 500_000;
const MOST_UNPACKED = 16 << 20;

export interface Link {
  line: string;
  files: Work["files"];
  /** It is not what was copied. */
  isCut: boolean;
}

/** FNV-1a of the decoded fields, as mail programs may encode them anew. */
function checkOf(line: string, texts: string): string {
  let hash = 0x811c9dc5;
  for (const byte of strToU8(`${line}\n${texts}`)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

const quoted = (word: string): string =>
  /^[\w=,.+:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function packed(files: Work["files"]): string {
  const binary = strFromU8(deflateSync(strToU8(JSON.stringify(files))), true);
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It goes piece by piece, as a short link can unpack to any size. */
function unpacked(text: string): unknown {
  const [bytes, decoder] = [fromBase64(text.replaceAll("-", "+").replaceAll("_", "/")), new TextDecoder()];
  let json = "";
  const inflate = new Inflate((piece) => {
    json += decoder.decode(piece, { stream: true });
  });
  for (let at = 0; at < bytes.length && json.length < MOST_UNPACKED; at += 1024) {
    inflate.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  }
  return JSON.parse(json);
}

/** Null if the work is too large for an address. It is spelt here, as the engine may be busy. */
export function linkTo(request: Request, files: Work["files"]): string | null {
  const options = request.options.map(([name, value]) =>
    value === null ? `--${name}` : `--${name}=${value}`,
  );
  const words = [request.command, ...request.game, ...options];
  // Half of a surrogate pair cannot be encoded.
  const line = words
    .map(quoted)
    .join(" ")
    .replace(/\p{Cs}/gu, "\ufffd");
  const texts = Object.keys(files).length > 0 ? packed(files) : "";
  const command = encodeURIComponent(line).replaceAll("'", "%27");
  const hash = `#k=${checkOf(line, texts)}&c=${command}&v=${FORMAT}${texts && `&f=${texts}`}`;
  return hash.length > LONGEST ? null : hash;
}

/** Null if the address holds no work. */
export function readLink(hash: string): Link | null {
  // Some encoders write a space as +. Where spaces are written otherwise, + joins the games of a sum.
  const fields = new URLSearchParams(
    /%20| /.test(hash) ? hash.slice(1).replaceAll("+", "%2B") : hash.slice(1),
  );
  const [check, line, texts] = [fields.get("k"), fields.get("c"), fields.get("f")];
  if (Number(fields.get("v") ?? FORMAT) > FORMAT) throw new Complaint("link.newer");
  if (line === null) return check === null ? null : { line: "", files: {}, isCut: true };
  const isCut = check !== null && check !== checkOf(line, texts ?? "");
  try {
    const files = texts === null ? {} : unpacked(texts);
    if (isFiles(files)) return { line, files, isCut };
  } catch (cause) {
    throw new Complaint("link.damaged", {}, cause);
  }
  throw new Complaint("link.damaged");
}
