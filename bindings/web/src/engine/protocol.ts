// What passes between the page and the engine in its worker. `engine/lib.rs` is the other side.

/** A switch has no value. */
export type Option = [name: string, value: string | null];

export interface Request {
  command: string;
  /** The game's name or file, and then its parameters. */
  game: string[];
  options: Option[];
}

export interface Declaration {
  name: string;
  section: string | null;
  takes: "nothing" | "number" | "decimal" | "text" | "list" | "file";
  help: string;
  default: string | null;
  choices: string[];
  repeats: boolean;
}

/** Its English text names options between U+FDD0 and U+FDD1. */
export interface Sentence {
  /** The engine's messages are told apart by this, and never by their words. */
  code?: string;
  text: string;
  fields?: Record<string, string | Sentence>;
}

export interface Hint extends Sentence {
  /** The request that it advises. */
  request: Request | null;
}

/** An error or a note. */
export interface Message extends Sentence {
  place: { text: string; line: number | null; column: number | null } | null;
  hints: Hint[];
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, string | Bytes>;

export interface Output {
  path: string | null;
  extension: string;
  bytes: Bytes;
}

export type Question =
  | { kind: "run"; request: Request; files: Files }
  | { kind: "parse"; line: string }
  | { kind: "decode"; name: string; bytes: Bytes }
  | { kind: "spell"; request: Request }
  | { kind: "declarations" };

export interface Answers {
  /** What is `unsupported` is an option's name, or `name=choice`. So is what is `in_effect`. */
  run: { outputs: Output[]; notes: Message[]; unsupported: string[]; in_effect: string[] };
  parse: { request: Request };
  decode: { text: string };
  spell: { line: string };
  declarations: { commands: Record<string, Declaration[]> };
}

export type Answer = Answers[keyof Answers] | { error: Message; is_limit: boolean };

export interface Progress {
  positions: number;
  moves: number;
}

export type Report =
  | { kind: "progress"; progress: Progress }
  | { kind: "answer"; answer: Answer; memory: number }
  | { kind: "crash"; cause: "memory" | "stack" | "fault"; detail: string };
