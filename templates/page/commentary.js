// What the page says of a game: the last move, how things stand, and how it came out for the user.
/* global DATA, Match, gesturesOf, lastIndexWhere, nameOf, say, textOf */
/* exported commentOn, resultOf, tellBestPlay */

/** @typedef {"won" | "lost" | "drawn"} Result */

/**
 * The first player's score as the user's own.
 * @param {Match} match
 * @param {string} score
 * @returns {{result: Result, margin: string}}
 */
function marginOf(match, score) {
  const margin = score.replace("−", "");
  const isFirstAhead = margin === score;
  if (margin === "0") return { result: "drawn", margin };
  return { result: isFirstAhead === (match.you === 0) ? "won" : "lost", margin };
}

/**
 * Nothing while the game goes on. With a payoff for each player, it merely ends.
 * @param {Match} match
 * @returns {Result | "ended" | undefined}
 */
function resultOf(match) {
  const { at, mover } = match.now;
  if (!at.finished) return match.isOver ? "drawn" : undefined;
  if (at.payoffs) return "ended";
  if (at.outcome === "win" || at.outcome === "loss") {
    return (at.outcome === "win") === (mover === match.you) ? "won" : "lost";
  }
  return at.value === undefined ? "drawn" : marginOf(match, at.value).result;
}

/**
 * Whether the move has no name but the position that it leads to.
 * @param {Position} from
 * @param {Move} move
 */
function goesByTarget(from, move) {
  const target = textOf(DATA.play.positions[move.to]);
  return target !== "" && nameOf(from, move, gesturesOf(from)) === target && move.name === "";
}

/**
 * Chance is on nobody's side, so nobody is said to roll.
 * @param {Match} match
 * @param {Turn} before
 * @param {Move} move
 */
function tellMove(match, before, move) {
  const [name, players] = [nameOf(before.at, move, gesturesOf(before.at)), DATA.play.players ?? []];
  const side = match.isYours(before) ? "you" : players.length > 2 ? "other" : "it";
  const deed = !name ? "moved" : goesByTarget(before.at, move) ? "moved-to" : "played";
  const fillers = { move: name, odds: move.odds ?? "", player: players[before.mover] };
  return say(`${before.at.chance ? "chance" : side}-${deed}`, fillers);
}

/**
 * All that has happened since the user last had a choice, so that no roll is missed.
 * @param {Match} match
 */
function tellMoves(match) {
  const MOST_TOLD = 3;
  const { turns } = match;
  const yours = lastIndexWhere(turns.slice(0, -1), (turn) => match.isYours(turn));
  const first = Math.max(Math.min(yours + 2, turns.length - 1), turns.length - MOST_TOLD, 1);
  return turns
    .slice(first)
    .map(({ move }, index) => (move ? tellMove(match, turns[first + index - 1], move) : ""));
}

/** @param {Match} match */
function tellEnd(match) {
  const { at } = match.now;
  if (!at.finished) return [say("drawn-by-repeats")];
  if (at.payoffs) {
    const others = at.payoffs.flatMap((payoff, player) =>
      player === match.you ? [] : say("other-payoff", { player: DATA.play.players?.[player] ?? "", payoff }),
    );
    return [say("your-payoff", { payoff: at.payoffs[match.you] }), ...others];
  }
  if (at.value === undefined || at.outcome) return [say(resultOf(match) ?? "drawn")];
  const { result, margin } = marginOf(match, at.value);
  return [say(result === "drawn" ? result : `${result}-by`, { margin })];
}

/**
 * What the user could have had, once a game for numbers is finished. It is the start's mark in words.
 * @param {Match} match
 */
function tellBestPlay(match) {
  const [{ at }, start] = [match.now, match.turns[0].at];
  const kind = DATA.play.chance ? "mean" : "best";
  if (!at.finished || start === at || at.outcome) return "";
  if (start.payoffs) return say(`${kind}-payoff`, { payoff: start.payoffs[match.you] });
  if (start.value === undefined) return "";
  const best = marginOf(match, start.value);
  return say(`${kind}.${best.result}`, best);
}

/**
 * @param {Match} match
 * @param {string} prompt How to move, if it is the user's turn.
 * @returns {string[]} Sentences.
 */
function commentOn(match, prompt) {
  const [{ at }, before, players] = [match.now, match.turns.at(-2), DATA.play.players];
  if (match.isOver) return [before ? "" : say("already-over"), ...tellMoves(match), ...tellEnd(match)];
  const sentences = tellMoves(match);
  if (players && !match.haveYouMoved) sentences.unshift(say("your-side", { player: players[match.you] }));
  const isTold = before && match.now.move && goesByTarget(before.at, match.now.move);
  if (textOf(at) && !isTold) sentences.push(say("position", { position: textOf(at) }));
  if (at.score !== undefined) {
    const lead = marginOf(match, at.score);
    sentences.push(say(`lead.${lead.result}`, lead));
  }
  if (at.moves.length === 0) return [...sentences, say("table-ends")];
  if (match.visits === Match.DRAWING_VISITS - 1) sentences.push(say("repeated"));
  if (!match.isYours(match.now)) return [...sentences, say(at.chance ? "its-roll" : "its-move")];
  return [...sentences, say(before && match.isYours(before) ? "move-again" : "your-move"), prompt];
}
