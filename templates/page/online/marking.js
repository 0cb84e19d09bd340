// Marks an exercise, and tells a pupil's own mistakes from those that only follow from earlier ones.
/* global isNumber, membersOf, numberIn, plainText */
/* exported NONE, Marking, pickedIn */

/** What is given is text: what was typed, or the numbers of the picks with dots between them. */
const NONE = "-";

/** @typedef {"right" | "wrong" | "carried" | "missing"} Verdict */

/** From the worst for the player to move to the best. */
const OUTCOMES = ["loss", "draw", "unknown", "win"];

/** @param {string} given */
function pickedIn(given) {
  return given === "" || given === NONE ? [] : given.split(".").map(Number);
}

/**
 * @param {string} given
 * @param {number[]} exact
 */
function isTuple(given, exact) {
  const members = membersOf(given);
  return members.length === exact.length && members.every((member, at) => isNumber(member, exact[at]));
}

/**
 * @param {Answer} answer
 * @param {string} given
 */
function isRight({ kind, picks, right = [] }, given) {
  switch (kind) {
    case "mark":
    case "one":
      return picks[pickedIn(given)[0]]?.isRight === true;
    case "all":
      // Nodes have no box to tick for none.
      return (
        (given !== "" || picks.some((pick) => pick.spot)) &&
        picks.every((pick, at) => pickedIn(given).includes(at) === (pick.isRight === true))
      );
    case "number":
      return isNumber(given, numberIn(right[0]));
    case "tuple":
      return isTuple(given, right.map(numberIn));
    case "set": {
      const members = new Set(membersOf(given).map(numberIn));
      return members.size === right.length && right.every((member) => members.has(Number(member)));
    }
    case "word":
      return right.map(plainText).includes(plainText(given).replace(/^\+(?=.)/, ""));
  }
}

class Marking {
  /**
   * @param {(Answer | null)[]} answers
   * @param {string[]} given
   */
  constructor(answers, given) {
    this.answers = answers;
    this.given = given;
    /** @type {(Verdict | null)[]} */
    this.verdicts = answers.map(
      (answer, at) => answer && (isRight(answer, given[at]) ? "right" : given[at].trim() ? "wrong" : "missing"),
    );
    const round = (/** @type {number} */ at) => answers[at]?.round ?? 0;
    const mistakes = this.having("wrong").sort((a, b) => round(a) - round(b));
    const carried = mistakes.filter((at) => this.#follows(at));
    /** The mistake to explain. Round a cycle, each may follow from another. */
    this.first = /** @type {number | undefined} */ (mistakes.find((at) => !carried.includes(at)) ?? mistakes[0]);
    for (const at of carried) if (at !== this.first) this.verdicts[at] = "carried";
  }

  /** @param {Verdict} verdict */
  having(verdict) {
    return [...this.verdicts.keys()].filter((at) => this.verdicts[at] === verdict);
  }

  get asked() {
    return this.verdicts.filter(Boolean).length;
  }

  /** The reason for the first mistake, and the pick that it is about. */
  reason() {
    const answer = this.answers[this.first ?? -1];
    if (!answer) return undefined;
    const picked = pickedIn(this.given[this.first ?? 0]);
    const isAmiss = (/** @type {Choice} */ pick, /** @type {number} */ at) =>
      picked.includes(at) ? !pick.isRight : answer.kind === "all" && pick.isRight;
    const pick = answer.picks.findIndex(isAmiss);
    return { why: answer.picks[pick]?.why ?? answer.why, pick };
  }

  /**
   * The pupil's answer, in the words of the data.
   * @param {number} at
   */
  #valueOf(at) {
    const picks = this.answers[at]?.picks ?? [];
    return picks.length > 0 ? (picks[pickedIn(this.given[at])[0]]?.value ?? "") : this.given[at];
  }

  /**
   * Whether the answer is what its rule makes of the pupil's other answers, one of which is wrong.
   * @param {number} at
   */
  #follows(at) {
    const { rule, premises, picks, kind, seat = 0 } = /** @type {Answer} */ (this.answers[at]);
    const wrongIn = (/** @type {Premise} */ premise) => premise.answers.filter((it) => this.verdicts[it] === "wrong");
    if (!premises.some((premise) => wrongIn(premise).length > 0)) return false;
    const own = this.#valueOf(at);
    const believed = premises.map((premise) => wrongIn(premise).map((it) => this.#valueOf(it))[0] ?? premise.value);
    // A move is picked by the value of the position that it leads to.
    const chosen = premises.findIndex((premise) => kind === "one" && premise.position === own);

    switch (rule) {
      case "outcome": {
        const opposite = /** @type {Record<string, string>} */ ({ win: "loss", loss: "win" });
        const results = believed.map((next, it) => (premises[it].keepsTurn ? next : (opposite[next] ?? next)));
        return (results[chosen] ?? own) === OUTCOMES[Math.max(...results.map((it) => OUTCOMES.indexOf(it)))];
      }
      case "greatest":
      case "least":
        return isNumber(believed[chosen] ?? own, Math[rule === "least" ? "min" : "max"](...believed.map(numberIn)));
      case "mean": {
        const weights = premises.map((premise) => numberIn(premise.probability ?? ""));
        const lists = believed.map((next) => (kind === "tuple" ? membersOf(next) : [next]).map(numberIn));
        const means = lists[0].map((_, place) => lists.reduce((sum, list, it) => sum + weights[it] * list[place], 0));
        return kind === "tuple" ? isTuple(own, means) : isNumber(own, means[0]);
      }
      case "payoff": {
        const lists = believed.map((next) => membersOf(next).map(numberIn));
        const best = Math.max(...lists.map((list) => list[seat]));
        return lists.some((list) => list[seat] === best && isTuple(believed[chosen] ?? own, list));
      }
      case "mex": {
        const error = (/** @type {number} */ it) => numberIn(this.given[it]) ^ Number(this.answers[it]?.right?.[0]);
        const reached = premises.map((it) => wrongIn(it).reduce((sum, part) => sum ^ error(part), Number(it.value)));
        let least = 0;
        while (reached.includes(least)) least += 1;
        return isNumber(own, least);
      }
      case "lost-at-zero":
        return ["loss", "second"].includes(own) === (numberIn(believed[0]) === 0);
      case "unpicked":
        return isNumber(own, Number(premises[0].value) - pickedIn(this.given[premises[0].answers[0]]).length);
      case "no-move": {
        // Where the first player is wrongly thought to win, there is no right move to pick.
        const isLost = believed[0] === premises[0].value;
        return isLost ? this.given[at] === NONE : this.given[at] !== NONE && !picks.some((pick) => pick.isRight);
      }
      default:
        return false;
    }
  }
}
