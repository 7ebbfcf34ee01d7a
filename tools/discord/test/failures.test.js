import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ALICE, BOB } from "./mock/discord.js";
import { setUp } from "./support.js";

test("buttons work after the bot restarts, and an old one is harmless", async (t) => {
  const { discord, play, shows, restart } = await setUp(t);
  const message = await play({ campaign: "parlour" });
  const lagging = structuredClone(message);
  discord.press(ALICE, message, "Letter a");
  await shows(message, "[a]");
  await restart();
  discord.press(ALICE, lagging, "Letter a");
  await shows(message, "moved on");
  discord.press(ALICE, message, "Letter b");
  await shows(message, "[ab]");
});

test("a pack's error is shown, and the game stands", async (t) => {
  const { discord, play, shows } = await setUp(t);
  const message = await play({ campaign: "parlour" });
  discord.press(ALICE, message, "Fail");
  await shows(message, "the desk collapses");
  discord.press(ALICE, message, "Letter a");
  await shows(message, "[a]");
});

test("a pack that takes its engine down loses no move, and holds up no other game", async (t) => {
  const { discord, errors, play, shows } = await setUp(t);
  const hers = await play({ campaign: "parlour" });
  const his = await play({ campaign: "parlour" }, BOB);
  discord.press(ALICE, hers, "Letter a");
  discord.press(ALICE, hers, "Hang");
  discord.press(BOB, his, "Letter b");
  await shows(his, "[b]");
  await shows(hers, "its save is kept");
  assert.match(errors.pop().message, /parlour\/rules\/screens\.lua:\d+: .* 2 s/);
  discord.press(ALICE, hers, "Letter b");
  await shows(hers, "[ab]");
});

test("a damaged save is named without the host's folders, and is left as it is", async (t) => {
  const world = await setUp(t);
  assert.match((await world.play({ campaign: "parlour" })).content, /The desk/);
  await world.restart();
  const save = join(world.options.data, `${world.channel}-${ALICE.id}`, "parlour.save");
  writeFileSync(save, "not a save");
  const { content } = await world.play({ campaign: "parlour" });
  assert.match(content, /cannot be opened: .*parlour\.save/);
  assert.ok(!content.includes(world.options.data));
  assert.ok(world.errors.pop().message.includes(save));
  assert.equal(readFileSync(save, "utf8"), "not a save");
});

test("more games than the cap all play, and the cap holds", async (t) => {
  const { discord, bot, play, shows } = await setUp(t, () => ({ maxEngines: 2 }));
  let most = 0;
  discord.on("change", () => (most = Math.max(most, bot.pids.length)));
  const messages = await Promise.all(
    discord.channels.map((channel) => play({ campaign: "parlour" }, ALICE, channel)),
  );
  for (const letter of "abba")
    for (const message of messages) discord.press(ALICE, message, `Letter ${letter}`);
  for (const message of messages) await shows(message, "[abba]");
  assert.equal(most, 2);
});
