// The engine in a worker, which is replaced when it is stopped, has crashed or has grown large.

import { signal } from "@preact/signals";
import { compile, workerAddress } from "./embedded.ts";
import type { Answer, Answers, Files, Message, Progress, Question, Report, Request } from "./protocol.ts";

/** Work that nobody waits for may end by itself within this time, which spares a new worker. */
const GRACE_MS = 250;
/** WebAssembly never gives memory back. */
const MOST_KEPT_BYTES = 256 << 20;

/** The engine's own error. */
export class Refusal extends Error {
  constructor(
    readonly said: Message,
    readonly isLimit: boolean,
  ) {
    super(said.text);
  }
}

/** The work has not come to an end. What is `replaced` by newer work is of no interest to the user. */
export class Interruption extends Error {
  constructor(
    readonly reason: "replaced" | "stopped" | "memory" | "stack" | "fault",
    detail = "",
  ) {
    super(detail);
  }
}

interface Task {
  question: Question;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

let parts: Promise<[WebAssembly.Module, string]> | undefined;

export class Engine {
  /** Null while it is idle. */
  readonly progress = signal<Progress | null>(null);
  private worker: Promise<Worker> | null = null;
  private running: Task | null = null;
  private waiting: Task[] = [];

  async ask<Q extends Question>(question: Q): Promise<Answers[Q["kind"]]> {
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.waiting.push({ question, resolve, reject });
      this.next();
    });
    if ("error" in answer) throw new Refusal(answer.error, answer.is_limit);
    return answer as Answers[Q["kind"]];
  }

  run(request: Request, files: Files): Promise<Answers["run"]> {
    return this.ask({ kind: "run", request, files });
  }

  /** Gives up all that has been asked. */
  cancel(reason: "replaced" | "stopped"): void {
    const { running } = this;
    for (const task of [running, ...this.waiting.splice(0)]) task?.reject(new Interruption(reason));
    if (!running) return;
    setTimeout(() => this.running === running && this.finish(true), reason === "stopped" ? 0 : GRACE_MS);
  }

  private async start(): Promise<Worker> {
    parts ??= Promise.all([compile(), workerAddress()]);
    const [module, address] = await parts;
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    worker.onerror = ({ message }) => this.hear({ kind: "crash", cause: "fault", detail: message });
    worker.postMessage(module);
    return worker;
  }

  private next(): void {
    if (this.running) return;
    const task = this.waiting.shift() ?? null;
    this.running = task;
    this.progress.value = task && { positions: 0, moves: 0 };
    if (!task) return;
    this.worker ??= this.start();
    this.worker.then((worker) => worker.postMessage(task.question), task.reject);
  }

  private hear(report: Report): void {
    if (report.kind === "progress") {
      this.progress.value = report.progress;
    } else if (report.kind === "answer") {
      this.running?.resolve(report.answer);
      this.finish(report.memory > MOST_KEPT_BYTES);
    } else {
      this.running?.reject(new Interruption(report.cause, report.detail));
      this.finish(true);
    }
  }

  private finish(isSpent: boolean): void {
    if (isSpent) {
      void this.worker?.then((worker) => {
        worker.onmessage = null;
        worker.terminate();
      });
      this.worker = null;
    }
    this.running = null;
    this.next();
  }
}

/** For the engine's outputs. A user's file becomes text by the question `decode`. */
export const decoded = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
