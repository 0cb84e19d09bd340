// A layer over the figure whose nodes can be clicked, and what a click offers.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FigureNode } from "../jobs/nodes.ts";
import { isBehind, unsupported } from "../jobs/preview.ts";
import { change, work } from "../jobs/store.ts";
import { optionName, say } from "../words.ts";
import { canBuild, outlineOf, pathOf } from "../work/building.ts";
import { textOf } from "../work/typing.ts";
import { adding, NODE_OPTIONS, setting, settingOf, valuesOf, type Work, without } from "../work/work.ts";
import { Builder } from "./builder.tsx";
import { Button, Dialog } from "./parts.tsx";

const MARGIN = 2;
const GAP_PX = 8;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The closest node that lies that way, on the same level or else on the next. */
function neighbour(nodes: FigureNode[], from: FigureNode, [right, down]: [number, number]): number {
  const places = (axis: "x" | "y"): number => new Set(nodes.map((node) => node[axis])).size;
  const levelsAreRows = places("y") <= places("x");
  const keepsLevel = levelsAreRows === (down === 0);
  const costs = nodes.map(({ x, y }) => {
    const [ahead, aside] = [
      (x - from.x) * right + (y - from.y) * down,
      (x - from.x) * down - (y - from.y) * right,
    ];
    return ahead > 1 ? ahead + Math.abs(aside) * (keepsLevel ? 20 : 0.5) : Number.POSITIVE_INFINITY;
  });
  const least = costs.reduce((a, b) => Math.min(a, b));
  return Number.isFinite(least) ? costs.indexOf(least) : nodes.indexOf(from);
}

function Menu({ node, anchor, close }: { node: FigureNode; anchor: DOMRect; close(): void }): JSX.Element {
  useLayoutEffect(() => {
    const menu = document.getElementById("node-menu") as HTMLDialogElement;
    const { width, height } = menu.getBoundingClientRect();
    const beside =
      anchor.right + GAP_PX + width < innerWidth ? anchor.right + GAP_PX : anchor.left - GAP_PX - width;
    menu.style.left = `${Math.max(GAP_PX, beside)}px`;
    menu.style.top = `${Math.max(GAP_PX, Math.min(anchor.top, innerHeight - height - GAP_PX))}px`;
  }, [anchor, textOf(work.value)]);
  const [opened] = useState(() => {
    const outline = canBuild(work.value) && outlineOf(work.value);
    return { text: textOf(work.value), path: outline && node.way ? pathOf(outline, node.way) : null };
  });
  // An edit may give the node another letter.
  const isCurrent = opened.text === textOf(work.value);
  const offers = (option: string): boolean => isCurrent && !unsupported.value.includes(option);

  const names = [node.name, node.position];
  const dropping = (name: string, isOwn: (value: string) => boolean): Work => ({
    ...work.value,
    options: work.value.options.filter(([given, value]) => given !== name || !isOwn(value ?? "")),
  });
  const act = (next: Work): void => {
    change(next);
    close();
  };
  const isCollapsed = valuesOf(work.value, "collapse").some((value) => names.includes(value));
  const isLit = names.includes(settingOf(work.value, "line"));
  const toggled = (): Work =>
    isCollapsed
      ? dropping("collapse", (value) => names.includes(value))
      : adding(work.value, ["collapse", node.name]);

  const writing = (name: string): JSX.Element => {
    const prefixOf = (value: string): string | undefined => names.find((own) => value.startsWith(`${own}=`));
    const given = valuesOf(work.value, name).find(prefixOf) ?? "";
    const prefix = `${prefixOf(given) ?? node.name}=`;
    const write = (text: string): void => {
      const others = dropping(name, (value) => prefixOf(value) !== undefined);
      change(text ? adding(others, [name, prefix + text]) : others, `${name} ${node.name}`);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      close();
    };
    return (
      <label class="field">
        {optionName(name)}
        <input
          name={name}
          value={given.slice(prefix.length)}
          autocomplete="off"
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
    );
  };

  return (
    <Dialog id="node-menu" title={opened.path ? say("build.title") : node.position} close={close}>
      {opened.path && <Builder path={opened.path} close={close} />}
      {offers("collapse") && (node.hasEdges || isCollapsed) && (
        <Button label={say(isCollapsed ? "node.expand" : "node.collapse")} onClick={() => act(toggled())} />
      )}
      {offers("line") && (
        <Button
          label={say(isLit ? "node.unlight" : "node.light")}
          onClick={() => act(setting(work.value, "line", isLit ? "" : node.name))}
        />
      )}
      {offers("from") && node.hasMoves && (
        <Button
          label={say("node.start")}
          onClick={() => act(setting(without(work.value, ...NODE_OPTIONS), "from", node.position))}
        />
      )}
      {isCurrent && writing("note")}
      {isCurrent && writing("label")}
    </Dialog>
  );
}

export function Targets({ nodes, viewBox }: { nodes: FigureNode[]; viewBox: string }): JSX.Element {
  const layer = useRef<SVGSVGElement>(null);
  const [focused, setFocused] = useState(0);
  const [menu, setMenu] = useState<{ node: FigureNode; anchor: DOMRect } | null>(null);
  /** The node whose menu was last open. A change draws all nodes anew, which loses the focus. */
  const last = useRef<FigureNode | null>(null);
  const openMenu = (node: FigureNode, target: Element): void => {
    // The same place or name may be another node of the new work.
    if (isBehind.value) return;
    last.current = node;
    setMenu({ node, anchor: target.getBoundingClientRect() });
  };
  useLayoutEffect(() => {
    const wayOf = (node: FigureNode | null): string =>
      node?.way?.map(([, place]) => place).join() ?? node?.name ?? "";
    if (menu || !last.current || nodes.length === 0 || document.activeElement !== document.body) return;
    const same = nodes.findIndex((node) => wayOf(node) === wayOf(last.current));
    layer.current?.querySelectorAll("rect")[Math.max(same, 0)]?.focus({ preventScroll: true });
  }, [nodes, menu]);
  const onKeyDown = (event: KeyboardEvent, node: FigureNode): void => {
    const direction = DIRECTIONS[event.key];
    if (direction) layer.current?.querySelectorAll("rect")[neighbour(nodes, node, direction)]?.focus();
    else if (event.key === "Enter" || event.key === " ") openMenu(node, event.target as Element);
    else return;
    event.preventDefault();
  };
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset */}
      <svg id="targets" ref={layer} viewBox={viewBox} role="group" aria-label={say("nodes")}>
        {nodes.map((node, index) => (
          // biome-ignore lint/a11y/useSemanticElements: a drawing has no button
          <rect
            key={index}
            role="button"
            aria-label={node.name}
            aria-haspopup="dialog"
            aria-disabled={isBehind.value}
            tabindex={index === Math.min(focused, nodes.length - 1) ? 0 : -1}
            x={node.x - node.width / 2 - MARGIN}
            y={node.y - node.height / 2 - MARGIN}
            width={node.width + 2 * MARGIN}
            height={node.height + 2 * MARGIN}
            rx="6"
            onFocus={() => setFocused(index)}
            onClick={({ currentTarget }) => openMenu(node, currentTarget)}
            onKeyDown={(event) => onKeyDown(event, node)}
          />
        ))}
      </svg>
      {menu && <Menu {...menu} close={() => setMenu(null)} />}
    </>
  );
}
