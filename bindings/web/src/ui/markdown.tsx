// The engine's Markdown: headings, tables, lists and paragraphs. All of it stays text.

import type { JSX } from "preact";
import { say } from "../words.ts";

const MOST_ROWS = 1000;

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

const plain = (text: string): string =>
  text.trim().replace(/\\(.)|&\w+;/g, (all, sign?: string) => sign ?? ENTITIES[all] ?? all);
const cellsOf = (row: string): string[] =>
  (row.slice(1).match(/(\\.|[^\\|])*\|/g) ?? []).map((cell) => plain(cell.slice(0, -1)));

function Table({ lines: [head = "", rule = "", ...rows] }: { lines: string[] }): JSX.Element {
  const sides = cellsOf(rule).map((cell) => (cell.endsWith(":") ? "number" : undefined));
  return (
    <>
      <table>
        <thead>
          <tr>
            {cellsOf(head).map((cell, column) => (
              <th key={column} class={sides[column]}>
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row, index) => (
            <tr key={index}>
              {cellsOf(row).map((cell, column) => (
                <td key={column} class={sides[column]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && <p class="aside">{say("more-rows", { rows: rows.length - MOST_ROWS })}</p>}
    </>
  );
}

function Block({ text }: { text: string }): JSX.Element {
  const lines = text.split("\n");
  if (text.startsWith("#")) return <h2>{plain(text.replace(/^#+/, ""))}</h2>;
  if (text.startsWith("|")) return <Table lines={lines} />;
  if (!text.startsWith("- ")) return <p>{plain(text)}</p>;
  return (
    <ul>
      {lines.slice(0, MOST_ROWS).map((line, index) => (
        <li key={index}>{plain(line.slice(2))}</li>
      ))}
    </ul>
  );
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const blocks = text.trim().split(/\n{2,}/, MOST_ROWS);
  return (
    <article id="text">
      {blocks.map((block, index) => (
        <Block key={index} text={block} />
      ))}
    </article>
  );
}
