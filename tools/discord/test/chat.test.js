import assert from "node:assert/strict";
import { test } from "node:test";
import { codeBlock } from "../src/index.js";
import { ALICE, BOB, buttonsOf } from "./mock/discord.js";
import { setUp } from "./support.js";

const typedChannel = (discord) => ({ channels: { [discord.channels[0]]: "parlour" } });

test("a 2,001-character scene is paged, and nothing is lost", async (t) => {
  const { discord, play } = await setUp(t);
  const message = await play({ campaign: "saga" });
  const pages = [message.content];
  while (buttonsOf(message).some(({ label }) => label === "Next page")) {
    discord.press(ALICE, message, "Next page");
    await discord.until(() => message.content !== pages.at(-1));
    pages.push(message.content);
  }
  const words = Array.from({ length: 400 }, (_, i) => `w${String(i + 1).padStart(3, "0")}`);
  assert.deepEqual(pages.join().match(/w\d{3}/g), words);
  for (const page of pages) {
    const lines = page.split("\n").slice(1, -1);
    assert.ok(lines.length <= 30 && lines.every((line) => line.length <= 32));
  }
  discord.press(ALICE, message, "Previous page");
  await discord.until(() => message.content === pages.at(-2));
});

test("a name with backticks or @everyone is shown as text, and pings nobody", async (t) => {
  const { play, fill, shows } = await setUp(t);
  const message = await play({ campaign: "parlour" });
  await fill(message, "Sign", `\`\`\`\`@everyone <@${BOB.id}>`);
  await shows(message, "@everyone");
  assert.equal(message.content.split("```").length, 3);
  assert.ok(message.content.replaceAll("\u200b", "").includes("[````@everyone"));
  assert.match((await play({ campaign: "`@everyone`" })).content, /^`[^`]*@everyone[^`]*`$/);
});

test("the worst frames still fit a message", () => {
  for (const cell of ["`", "𝔸", "e\u0301\u0302\u0303"]) {
    const block = codeBlock(Array(30).fill(cell.repeat(32)).join("\n"));
    assert.ok(block.length <= 2000);
    assert.equal(block.split("```").length, 3);
    assert.equal(block.split("\n").length, 32);
  }
});

test("ten typed moves during a 429 are applied in order, then the latest frame is sent", async (t) => {
  const { discord, channel, shows } = await setUp(t, typedChannel);
  const message = await discord.until(() => discord.shownIn(channel));
  const lift = discord.rest.limitEdits();
  const moves = [..."abbabaaabb"].map((letter) => discord.type(ALICE, channel, letter));
  await discord.until(() => discord.rateLimits > 0 && moves.every(({ id }) => !discord.messages.has(id)));
  lift();
  await shows(message, "[abbabaaabb]");
  assert.ok(discord.edits <= 2, `${discord.edits} edits`);
});

test("ten presses during a 429 are applied in order", async (t) => {
  const { discord, play, shows } = await setUp(t);
  const message = await play({ campaign: "parlour" });
  const lift = discord.rest.limitEdits();
  const presses = [..."abbabaaabb"].map((letter) => discord.press(ALICE, message, `Letter ${letter}`));
  await discord.until(() => discord.rateLimits > 0 && presses.every(({ answer }) => answer));
  lift();
  await shows(message, "[abbabaaabb]");
});

test("a move that the gateway sends twice is made once", async (t) => {
  const { discord, channel, shows } = await setUp(t, typedChannel);
  const message = await discord.until(() => discord.shownIn(channel));
  discord.type(ALICE, channel, "a");
  discord.resendLast();
  await shows(message, "[a");
  discord.press(ALICE, message, "Letter b");
  discord.resendLast();
  discord.type(ALICE, channel, "name .");
  await shows(message, ".]");
  assert.match(message.content, /\[ab\.\]/);
});
