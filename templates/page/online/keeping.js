// Keeps a pupil's work over a reload: in the browser, or on a learning platform, which also gets the score.
/* global DATA */
/* exported findKeeper */

/**
 * @typedef {object} Scorm SCORM 1.2's interface.
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 */

/** @typedef {{percent: number, isComplete: boolean}} Result */

/** What SCORM 1.2 promises to keep. */
const LONGEST_SUSPEND_DATA = 4096;
const BEFORE_COMMIT_MS = 1500;

/** Each of these signs is one that `encodeURIComponent` escapes. */
function packed(/** @type {Work[]} */ works) {
  const list = (/** @type {string[]} */ given) =>
    // Half of a surrogate pair cannot be escaped.
    given.map((text) => encodeURIComponent(text.replace(/\p{Surrogate}/gu, ""))).join(",");
  const pack = (/** @type {Work} */ { given, checked }) =>
    list(given) + (checked ? `:${list(checked) === list(given) ? "=" : list(checked)}` : "");
  return works.map(pack).join(";");
}

/**
 * @param {string} text
 * @returns {Work[]}
 */
function unpacked(text) {
  const list = (/** @type {string} */ given) => given.split(",").map(decodeURIComponent);
  try {
    return text.split(";").map((work) => {
      const [given, checked] = work.split(":");
      return { given: list(given), checked: checked === undefined ? undefined : list(checked === "=" ? given : checked) };
    });
  } catch {
    return [];
  }
}

class BrowserKeeper {
  canChoose = true;
  /** The work of this visit, for a browser that stores nothing. @type {Map<string, string>} */
  #held = new Map();

  /** The one in the address, as in `sheet.html#3`, or else the last one. */
  variant() {
    const named = [location.hash.slice(1), this.#read("variant")].map(Number);
    return (named.find((number) => DATA.variants[number - 1]) ?? 1) - 1;
  }

  /** @param {number} variant */
  load(variant) {
    this.#write("variant", String(variant + 1));
    return unpacked(this.#read(String(variant)));
  }

  /** @type {(variant: number, works: Work[], result?: Result) => boolean} */
  save(variant, works) {
    this.#write(String(variant), packed(works));
    return true;
  }

  /** @param {string} name */
  #read(name) {
    try {
      return this.#held.get(name) ?? localStorage.getItem(`gametree-${DATA.id}-${name}`) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #write(name, text) {
    try {
      localStorage.setItem(`gametree-${DATA.id}-${name}`, text);
    } catch {
      this.#held.set(name, text);
    }
  }
}

/** It leaves nothing in the browser, which the next pupil may use. */
class PlatformKeeper {
  canChoose = false;
  #timer = 0;
  #percent = NaN;

  /** @param {Scorm} api */
  constructor(api) {
    /** @type {Scorm} */
    this.api = api;
    const began = Date.now();
    if (["not attempted", ""].includes(api.LMSGetValue("cmi.core.lesson_status"))) {
      this.#set({ "cmi.core.lesson_status": "incomplete" });
    }
    // Without this, a platform may begin a new attempt and forget the work.
    this.#set({ "cmi.core.exit": "suspend" });
    const finish = () => {
      clearTimeout(this.#timer);
      this.#set({ "cmi.core.session_time": new Date(Date.now() - began).toISOString().slice(11, 19) });
      api.LMSCommit("");
      api.LMSFinish("");
    };
    addEventListener("pagehide", finish, { once: true });
  }

  /** A pupil always gets the same one, and pupils with consecutive numbers get different ones. */
  variant() {
    const id = [...this.api.LMSGetValue("cmi.core.student_id")];
    const count = DATA.variants.length;
    return id.reduce((rest, sign) => (rest * 10 + (/\d/.test(sign) ? Number(sign) : sign.charCodeAt(0))) % count, 0);
  }

  load() {
    const [id, work = ""] = this.api.LMSGetValue("cmi.suspend_data").split("/");
    return id === DATA.id ? unpacked(work) : [];
  }

  /** @type {(variant: number, works: Work[], result?: Result) => boolean} Whether the platform took the score. */
  save(variant, works, result) {
    const marked = works.map((work, at) =>
      DATA.bodies[DATA.variants[variant].exercises[at].body].task ? work : { given: [] },
    );
    const lastChecked = marked.map(({ given, checked }) => ({ given: checked ?? given, checked }));
    const texts = [works, marked, lastChecked].map((kept) => `${DATA.id}/${packed(kept)}`);
    const fitting = texts.find((text) => text.length <= LONGEST_SUSPEND_DATA);
    this.#set({ "cmi.core.lesson_location": String(variant + 1), ...(fitting && { "cmi.suspend_data": fitting }) });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.api.LMSCommit(""), BEFORE_COMMIT_MS);
    if (!result) return true;
    const isTaken = this.#set({
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(result.percent),
      ...(result.isComplete && { "cmi.core.lesson_status": "completed" }),
    });
    // A new score does not wait, as a closing tab may not be heard.
    if (result.percent === this.#percent) return isTaken;
    const isKept = String(this.api.LMSCommit("")) === "true" && isTaken;
    this.#percent = isKept ? result.percent : NaN;
    return isKept;
  }

  /** @param {Record<string, string>} values */
  #set(values) {
    const answers = Object.entries(values).map(([name, value]) => String(this.api.LMSSetValue(name, value)));
    return answers.every((answer) => answer === "true");
  }
}

/** The standard has it in a frame above the page, or above the window that opened it. */
function findPlatform() {
  for (let frame of [window, window.top?.opener]) {
    for (; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API) return /** @type {Scorm} */ (frame.API);
      } catch {
        // A frame of another origin cannot be asked, but one above it may.
      }
    }
  }
  return undefined;
}

function findKeeper() {
  const api = DATA.isOnPlatform ? findPlatform() : undefined;
  // It fails where the page is reloaded and the platform is not, and the session then goes on.
  api?.LMSInitialize("");
  return api ? new PlatformKeeper(api) : new BrowserKeeper();
}
