import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { EngineError, engineEnvironment, findCresset } from "./engine.js";

/** @typedef {{ id: string, title: string }} Campaign */

/**
 * The installed campaigns that can be played.
 * @param {string} [cresset] The engine's program.
 * @returns {Promise<Campaign[]>}
 */
export async function listCampaigns(cresset = findCresset()) {
  const options = { env: engineEnvironment(), maxBuffer: 64 << 20 };
  const { stdout } = await promisify(execFile)(cresset, ["list", "--format", "json"], options).catch(
    (error) => {
      throw new EngineError(`cannot list the packs with ${cresset}: ${error.stderr || error.message}`);
    },
  );
  /** @type {(Campaign & { campaign: boolean, problem?: string | null })[]} */
  const packs = JSON.parse(stdout);
  return packs.filter((pack) => pack.campaign && !pack.problem).map(({ id, title }) => ({ id, title }));
}
