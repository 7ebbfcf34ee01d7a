import { availableParallelism } from "node:os";

/** @typedef {{ sleep(): Promise<void> }} Member A game, whose `sleep` ends its process and leads to `leave`. */

/** Loading a pack is the costly part. With hundreds at once, the bot could not acknowledge in time. */
const MOST_STARTING = Math.max(2, availableParallelism());

/** Caps how many engines run. When it is full, the game that has been idle longest makes room. */
export class Pool {
  #limit;
  /** @type {Set<Member>} */
  #running = new Set();
  /** @type {Set<Member>} */
  #starting = new Set();
  /** @type {Set<Member>} Longest idle first. */
  #idle = new Set();
  /** @type {Set<Member>} */
  #leaving = new Set();
  /** @type {{ member: Member, admit: () => void }[]} */
  #waiting = [];

  /** @param {number} limit */
  constructor(limit) {
    if (!(limit >= 1)) throw new RangeError("a pool needs room for at least one engine");
    this.#limit = limit;
  }

  /** How many engines run now. */
  get size() {
    return this.#running.size;
  }

  /**
   * Waits, first come first served, until `member` may start its engine.
   * @param {Member} member
   * @returns {Promise<void>}
   */
  enter(member) {
    return new Promise((admit) => {
      this.#waiting.push({ member, admit });
      this.#balance();
    });
  }

  /** @param {Member} member */
  working(member) {
    this.#idle.delete(member);
  }

  /** @param {Member} member */
  resting(member) {
    this.#starting.delete(member);
    if (this.#running.has(member) && !this.#leaving.has(member)) this.#idle.add(member);
    this.#balance();
  }

  /** @param {Member} member */
  leave(member) {
    this.#starting.delete(member);
    this.#running.delete(member);
    this.#idle.delete(member);
    this.#leaving.delete(member);
    this.#balance();
  }

  #balance() {
    const admitted = Math.min(this.#limit - this.size, MOST_STARTING - this.#starting.size);
    for (const { member, admit } of this.#waiting.splice(0, admitted)) {
      this.#running.add(member);
      this.#starting.add(member);
      admit();
    }
    for (const member of this.#idle) {
      if (this.#limit - this.size + this.#leaving.size >= this.#waiting.length) break;
      this.#idle.delete(member);
      this.#leaving.add(member);
      void member.sleep();
    }
  }
}
