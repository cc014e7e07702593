/** A screen's state is one value, and what is drawn is a function of it. */

import { complain } from "./alerts.js";
import { call, reasonFor, Unreachable } from "./api.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./ui.js";

/** @import { Messages } from "./api-types.js" */

const REFRESH_MS = 2000;
/** A slow question is repeated less often, so that it takes at most this share of the time. */
const REFRESH_SHARE = 0.05;

/**
 * A value that outlives its screen's component, so that coming back finds all as it was left.
 * @template {object} Value
 */
export class State {
  /** @type {Set<(value: Value) => void>} */
  #listeners = new Set();

  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<Value>} changes */
  update(changes) {
    this.value = { ...this.value, ...changes };
    for (const listener of this.#listeners) listener(this.value);
  }

  /** A hook: gives the value, and renders the component again when it changes. */
  use() {
    const { value } = this;
    const [, setValue] = useState(value);
    useLayoutEffect(() => {
      this.#listeners.add(setValue);
      if (this.value !== value) setValue(this.value);
      return () => void this.#listeners.delete(setValue);
    }, [this]);
    return value;
  }
}

/**
 * Drops answers that came too late. With `const newest = newestOnly()`, `await newest(promise)`
 * goes on only if `newest` has not been called since. `newest(null)` just drops what is awaited.
 */
export function newestOnly() {
  let count = 0;
  /**
   * @template T
   * @param {T} promise
   * @returns {Promise<Awaited<T>>}
   */
  return async (promise) => {
    const mine = ++count;
    await Promise.allSettled([promise]);
    if (mine !== count) await new Promise(() => {});
    return await promise;
  };
}

/** A queue. With `const inTurn = inOrder()`, `inTurn(work)` begins once all earlier work has ended. */
export function inOrder() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/**
 * A hook: the answer to this very message, or null until it has come. A null message asks nothing.
 * `previous` is the last answer to any message, for a list that should not flicker between pages.
 * @template {keyof Messages} Name
 * @param {Name} name
 * @param {Messages[Name]["message"] | null} message
 * @param {object} options
 * @param {boolean} [options.live] Ask again and again while the page is in view, so as to follow
 *   other tabs, the terminal game and a server that has come back.
 * @param {string} [options.about] Names the position that the question is about. That may change
 *   with every click, so the next question is not sent until the last has been answered.
 * @param {(answer: Messages[Name]["answer"] | null) => void} [options.onAnswer] For a question that
 *   a button asks. A failure is told to the player, gives null, and is not tried again.
 */
export function useAnswer(name, message, { live = false, about, onAnswer } = {}) {
  /** @typedef {Messages[Name]["answer"] | null} Answer */
  const question = JSON.stringify([name, message, about]);
  const [last, setLast] = useState({
    question: "",
    answer: /** @type {Answer} */ (null),
    error: "",
  });
  const refresh = useRef(() => {});
  const inTurn = useMemo(inOrder, []);

  useEffect(() => {
    if (!message) return;
    const newest = newestOnly();
    let timer = 0;
    const send = async () => (refresh.current === ask ? call(name, message) : null);
    const ask = async () => {
      clearTimeout(timer);
      const askedAt = performance.now();
      let again = live;
      try {
        setLast({ question, answer: await newest(about ? inTurn(send) : send()), error: "" });
      } catch (error) {
        if (onAnswer) complain(error);
        else again ||= error instanceof Unreachable;
        setLast({ question, answer: null, error: reasonFor(error) });
      }
      const wait = Math.max(REFRESH_MS, (performance.now() - askedAt) / REFRESH_SHARE);
      if (again) timer = setTimeout(askIfInView, wait);
    };
    const askIfInView = () => document.hidden || ask();
    if (live) document.addEventListener("visibilitychange", askIfInView);
    refresh.current = ask;
    ask();
    return () => {
      newest(null);
      clearTimeout(timer);
      refresh.current = () => {};
      document.removeEventListener("visibilitychange", askIfInView);
    };
  }, [question]);

  const isCurrent = last.question === question;
  useLayoutEffect(() => void (isCurrent && onAnswer?.(last.answer)), [last]);
  return {
    answer: isCurrent ? last.answer : null,
    error: isCurrent ? last.error : "",
    isWaiting: message !== null && !isCurrent,
    previous: last.answer,
    refresh: () => refresh.current(),
  };
}

/**
 * The action, which does nothing while an earlier call is at work, as in a double click.
 * A call to Python that fails is told to the player.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => unknown} action
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function oneAtATime(action) {
  let isAtWork = false;
  return async (...given) => {
    if (isAtWork) return;
    isAtWork = true;
    try {
      await action(...given);
    } catch (error) {
      complain(error);
    } finally {
      isAtWork = false;
    }
  };
}
