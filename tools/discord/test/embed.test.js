import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { EngineError, Game, Pool } from "../src/index.js";
import { PACKS, setUp, tempFolder } from "./support.js";

function newGame(t, options) {
  const game = new Game({ pack: "parlour", save: join(tempFolder(), "new folder", "run.save"), ...options });
  t.after(() => game.sleep());
  return game;
}

async function asleep(game) {
  while (game.pid) await sleep(10);
}

test("update gives the frame, null for talk, and keeps the order of calls", async (t) => {
  const game = newGame(t);
  assert.match(await game.update(), /\[\]/);
  const frames = await Promise.all(["a", "hello world", "b"].map((line) => game.update(line)));
  assert.deepEqual(
    frames.map((frame) => frame && /\[\w*\]/.exec(frame)[0]),
    ["[a]", null, "[ab]"],
  );
});

test("pages can be turned by typing", async (t) => {
  const game = newGame(t, { pack: "saga" });
  assert.match(await game.update(), /w001/);
  assert.doesNotMatch(await game.update("page 2"), /w001/);
});

test("an idle or killed engine is resumed from its save", async (t) => {
  const idle = newGame(t, { idleMs: 1 });
  const killed = newGame(t);
  await idle.update("a");
  await killed.update("a");
  process.kill(killed.pid, "SIGKILL");
  for (const game of [idle, killed]) {
    await asleep(game);
    assert.match(await game.update("b"), /\[ab\]/);
  }
});

test("an engine that cannot start says why, and frees its place", async (t) => {
  const pool = new Pool(1);
  const missing = join(tempFolder(), "cresset");
  await assert.rejects(newGame(t, { pool, cresset: missing }).update(), /cannot run .*ENOENT/);
  await assert.rejects(newGame(t, { pool, pack: "no-such-pack" }).update(), EngineError);
  assert.match(await newGame(t, { pool }).update("a"), /\[a\]/);
});

test("the engine is not given the bot's token", async (t) => {
  process.env.DISCORD_TOKEN = "secret";
  const game = newGame(t);
  await game.update();
  const environment = readFileSync(`/proc/${game.pid}/environ`, "utf8");
  assert.ok(environment.includes("CRESSET_PACK_PATH") && !environment.includes("DISCORD_TOKEN"));
});

test("a campaign that the host installs while the bot runs can be played", async (t) => {
  const path = process.env.CRESSET_PACK_PATH;
  delete process.env.CRESSET_PACK_PATH;
  t.after(() => (process.env.CRESSET_PACK_PATH = path));
  const { play } = await setUp(t);
  cpSync(`${PACKS}/saga`, join(process.env.XDG_DATA_HOME, "cresset/packs/saga"), { recursive: true });
  assert.match((await play({ campaign: "saga" })).content, /w001/);
});
