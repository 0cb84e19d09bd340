// The part of a node's menu that changes a typed tree.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { change, work } from "../jobs/store.ts";
import { say } from "../words.ts";
import * as building from "../work/building.ts";
import { type Outline, type OutlineNode, outlineText, unquoted } from "../work/outline.ts";
import { withOutline } from "../work/typing.ts";
import { Tick } from "./options.tsx";
import { Button, Choices } from "./parts.tsx";

type Edit = (outline: Outline, node: OutlineNode) => void;

/** Reads the text afresh, changes the node at this path, and writes the text back. */
function edit(path: number[], action: Edit, field?: string): void {
  const outline = building.outlineOf(work.value);
  const node = outline && building.nodeAt(outline, path);
  if (!outline || !node) return;
  action(outline, node);
  change(withOutline(work.value, outlineText(outline)), field && `${field} ${path}`);
}

interface EntryProps {
  label: string;
  value: string;
  kind: string;
  set(text: string): void;
}

/** While it has the focus, it keeps what is being typed, which the text may have in a tidier form. */
function Entry({ label, value, kind, set }: EntryProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      class={kind}
      aria-label={label}
      title={label}
      placeholder={label}
      value={typed ?? value}
      autocomplete="off"
      autocapitalize="off"
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        set(currentTarget.value);
      }}
    />
  );
}

interface NodeProps {
  node: OutlineNode;
  path: number[];
  players: string[];
}

/** The move that leads to a node, and a leaf's score or payoffs. */
function MoveRow({ node, path, players }: NodeProps): JSX.Element {
  const [name, odds] = building.moveOf(node);
  const payoffs = building.isLeaf(node) ? (building.payoffsOf(node) ?? [node.node]) : [];
  const setPayoff = (seat: number, text: string): void =>
    edit(path, (_, own) => building.setPayoffs(own, payoffs.with(seat, text)), `payoff ${seat}`);
  return (
    <div class="row move">
      {node.parent && (
        <Entry
          kind="name"
          label={say("build.move")}
          value={name}
          set={(text) => edit(path, (outline, own) => building.nameMove(outline, own, text), "move")}
        />
      )}
      {building.isChance(node.parent) && (
        <Entry
          kind="odds"
          label={say("build.odds")}
          value={odds}
          set={(text) => edit(path, (_, own) => building.setMove(own, name, text || "0"), "odds")}
        />
      )}
      {payoffs.map((payoff, seat) => (
        <Entry
          key={seat}
          kind="amount"
          label={
            payoffs.length > 1 ? say("build.payoff", { player: players[seat] ?? "" }) : say("build.score")
          }
          value={payoff}
          set={(text) => setPayoff(seat, text)}
        />
      ))}
    </div>
  );
}

function Owner({ node, path, players }: NodeProps): JSX.Element {
  const choose = (owner: string): void =>
    edit(path, (outline, own) => building.setOwner(outline, own, owner));
  const all = [...players, building.CHANCE];
  const chosen = all.find((name) => name.toLowerCase() === unquoted(node.node).toLowerCase()) ?? "";
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const name = currentTarget.value.trim();
    currentTarget.value = "";
    if (name) choose(name);
  };
  return (
    <>
      <h3>{say("build.who")}</h3>
      <Choices
        class="chips"
        label={say("build.who")}
        choices={all.map((name) => [name, name === building.CHANCE ? say("build.chance") : name])}
        chosen={chosen}
        choose={choose}
      />
      <input
        id="player"
        aria-label={say("build.name")}
        placeholder={say("build.name")}
        autocomplete="off"
        onChange={take}
      />
    </>
  );
}

/** The moves to a node, each by its name or else its number. */
function wayTo(node: OutlineNode): string {
  if (!node.parent) return "";
  const move = building.moveOf(node)[0] || String(node.parent.children.indexOf(node) + 1);
  return [wayTo(node.parent), move].filter(Boolean).join(" > ");
}

function InformationSet({
  outline,
  node,
  path,
}: Omit<NodeProps, "players"> & { outline: Outline }): JSX.Element | null {
  const [others, members] = [building.alikeNodes(outline, node), building.setOf(outline, node)];
  const choose = (place: number): void =>
    edit(path, (fresh, own) => building.join(fresh, own, building.alikeNodes(fresh, own)[place] ?? null));
  if (others.length === 0) return null;
  return (
    <label class="prose">
      {say("build.set")}
      <select
        id="information-set"
        value={others.findIndex((other) => members.includes(other))}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        <option value={-1}>{say("build.no-set")}</option>
        {others.map((other, place) => (
          <option key={place} value={place}>
            {say("build.after", { way: wayTo(other) })}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Builder({ path, close }: { path: number[]; close(): void }): JSX.Element | null {
  const holder = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState(0);
  const outline = building.outlineOf(work.value);
  const node = outline && building.nodeAt(outline, path);
  // The next thing to type is the new move's score, or in a game of players its name.
  useLayoutEffect(() => {
    const row = [...(holder.current?.querySelectorAll(".move") ?? [])].at(-1);
    const amounts = row?.querySelectorAll<HTMLElement>(".amount") ?? [];
    if (added > 0) (amounts.length === 1 ? amounts[0] : row?.querySelector("input"))?.focus();
  }, [added]);
  if (!outline || !node) return null;

  const players = building.playersOf(outline);
  const [leaf] = building.isLeaf(node) ? [node] : node.children.filter(building.isLeaf);
  const hasPayoffs = building.payoffsOf(leaf) !== null;
  const add = (): void => {
    edit(path, building.addMove);
    setAdded(added + 1);
  };
  const remove = (): void => {
    edit(path, building.remove);
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.target as HTMLElement;
    if (event.key !== "Enter" || event.isComposing || !field.closest(".move")) return;
    event.preventDefault();
    if (building.isLeaf(node)) close();
    else holder.current?.querySelector<HTMLElement>("#add-move")?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its fields
    <div id="builder" ref={holder} onKeyDown={onKeyDown}>
      <div>
        {node.parent && <h3>{say("build.way")}</h3>}
        <MoveRow node={node} path={path} players={players} />
      </div>
      {!building.isLeaf(node) && (
        <>
          <Owner node={node} path={path} players={players} />
          <h3>{say(hasPayoffs ? "build.moves.payoffs" : "build.moves", { players: players.join(", ") })}</h3>
          {node.children.map((child, place) => (
            <MoveRow key={place} node={child} path={[...path, place]} players={players} />
          ))}
        </>
      )}
      <div class="row">
        <Button id="add-move" class="primary" icon="plus" label={say("build.add")} onClick={add} />
        {node.parent && <Button label={say("build.delete")} onClick={remove} />}
      </div>
      {leaf && players.length === 2 && building.isZeroSum(outline) && (
        <Tick
          label={say("build.payoffs")}
          isOn={hasPayoffs}
          set={(isOn) => edit(path, (fresh) => building.setWidth(fresh, isOn ? 2 : 1))}
        />
      )}
      <InformationSet outline={outline} node={node} path={path} />
    </div>
  );
}
