// Runs in the worker. Its first message is the compiled engine, and each later one is a question.

import { declarations, decode, initSync, Job, parse, spell } from "../../built/engine.js";
import type { Answer, Bytes, Files, Question, Report, Request } from "./protocol.ts";

const BETWEEN_REPORTS_MS = 100;

let memory: WebAssembly.Memory;
let panic: string | null = null;
let lastReport = 0;

function report(what: Report, transfer: Transferable[] = []): void {
  postMessage(what, { transfer });
}

Object.assign(globalThis, {
  engineHost: {
    progress(positions: number, moves: number): void {
      if (performance.now() - lastReport < BETWEEN_REPORTS_MS) return;
      lastReport = performance.now();
      report({ kind: "progress", progress: { positions, moves } });
    },
    panicked(message: string): void {
      panic = message;
    },
  },
});

function run(request: Request, files: Files): Answer {
  const job = new Job();
  for (const [name, contents] of Object.entries(files)) {
    job.add_file(name, typeof contents === "string" ? new TextEncoder().encode(contents) : contents);
  }
  const answer: Answer = JSON.parse(job.run(JSON.stringify(request)));
  if ("outputs" in answer) {
    for (const [index, output] of answer.outputs.entries()) output.bytes = job.take_output(index) as Bytes;
  }
  job.free();
  return answer;
}

function answerTo(question: Question): Answer {
  switch (question.kind) {
    case "run":
      return run(question.request, question.files);
    case "parse":
      return JSON.parse(parse(question.line));
    case "decode":
      return JSON.parse(decode(question.name, question.bytes));
    case "spell":
      return JSON.parse(spell(JSON.stringify(question.request)));
    case "declarations":
      return JSON.parse(declarations());
  }
}

/** Where memory is refused, Rust stops without a panic, and Starlark with one. */
function crash(error: unknown): Report {
  const detail = panic ?? String(error);
  if (/call stack|recursion|out of bounds/i.test(String(error)))
    return { kind: "crash", cause: "stack", detail };
  const lacksMemory =
    /memory|alloc|capacity overflow/i.test(detail) || (!panic && /unreachable/i.test(detail));
  return { kind: "crash", cause: lacksMemory ? "memory" : "fault", detail };
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  try {
    if (!("kind" in data)) {
      memory = initSync({ module: data }).memory;
      return;
    }
    const answer = answerTo(data);
    const buffers = "outputs" in answer ? answer.outputs.map((output) => output.bytes.buffer) : [];
    report({ kind: "answer", answer, memory: memory.buffer.byteLength }, buffers);
  } catch (error) {
    report(crash(error));
  }
});
