// Small pictures for the gallery, drawn when they are first wanted.

import { Engine } from "../engine/engine.ts";
import { adding, setting, type Work, without } from "../work/work.ts";

const sketcher = new Engine();
const made = new Map<Work, Promise<string>>();

async function draw(lesson: Work): Promise<string> {
  const plain = setting(without(lesson, "steps", "variants"), "hide", "title,legend");
  const asked = adding(lesson.command === "draw" ? plain : without(lesson, "variants", "online"), [
    "output",
    "figure.svg",
  ]);
  const { outputs } = await sketcher.run(asked, lesson.files);
  return URL.createObjectURL(
    new Blob(
      outputs.slice(0, 1).map(({ bytes }) => bytes),
      { type: "image/svg+xml" },
    ),
  );
}

/** The picture's address. */
export function thumbnail(lesson: Work): Promise<string> {
  const address = made.get(lesson) ?? draw(lesson);
  made.set(lesson, address);
  return address;
}
