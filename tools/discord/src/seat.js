import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** @typedef {{ campaign?: string, messageId?: string }} Record */

/** The user's Cresset folder, by the XDG rules. */
export function userFolder() {
  const data = process.env.XDG_DATA_HOME;
  return join(data && isAbsolute(data) ? data : join(homedir(), ".local", "share"), "cresset");
}

/**
 * The files of one player, or of everyone, in one channel. A channel belongs to one shard, so no two processes
 * share them.
 */
export class Seat {
  #folder;

  /**
   * @param {string} data The bot's folder.
   * @param {string} channelId
   * @param {string} owner
   */
  constructor(data, channelId, owner) {
    this.#folder = resolve(data, encodeURIComponent(`${channelId}-${owner}`));
  }

  /**
   * Which campaign is shown, and where. If that is lost, /play finds the save again.
   * @returns {Record}
   */
  read() {
    try {
      const { campaign, messageId } = JSON.parse(readFileSync(join(this.#folder, "table.json"), "utf8"));
      return { campaign, messageId };
    } catch {
      return {};
    }
  }

  /** @param {Record} record */
  write(record) {
    const path = join(this.#folder, "table.json");
    writeFileSync(`${path}.new`, JSON.stringify(record));
    renameSync(`${path}.new`, path);
  }

  /** @param {string} campaign */
  savePath(campaign) {
    return join(this.#folder, `${encodeURIComponent(campaign)}.save`);
  }

  /**
   * Renames a save, with its journal, so that a new run can start and the old one is not lost.
   * @param {string} campaign
   */
  setAside(campaign) {
    const path = this.savePath(campaign);
    const aside = path.replace(/\.save$/, `.${Date.now()}.save`);
    for (const suffix of ["", "-wal"])
      if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  }

  /** Gives the engine a home of its own for documents and scores, from which it still sees the host's packs. */
  prepareEnvironment() {
    const home = join(this.#folder, "cresset");
    if (mkdirSync(home, { recursive: true })) symlinkSync(join(userFolder(), "packs"), join(home, "packs"));
    return { XDG_DATA_HOME: this.#folder };
  }
}
