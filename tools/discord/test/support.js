import "./loopback.cjs";
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client, Events } from "discord.js";
import { Bot, clientOptions } from "../src/index.js";
import { ALICE, MockDiscord } from "./mock/discord.js";

export const TOKEN = "not-a-real-token";
export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const PACKS = here("../../../tests/discord/packs");

const root = mkdtempSync(join(tmpdir(), "cresset Влад é "));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
export const tempFolder = () => mkdtempSync(join(root, "test-"));

process.env.XDG_DATA_HOME = process.env.XDG_CONFIG_HOME = tempFolder();
process.env.CRESSET_PACK_PATH = PACKS;

// The real client, logged in to the mock.
export async function startBot(discord, options) {
  const errors = [];
  const client = new Client(clientOptions(options, discord.api));
  const bot = new Bot(client, { ...options, onError: (error) => errors.push(error) });
  await bot.start();
  await Promise.all([once(client, Events.ClientReady), client.login(TOKEN)]);
  await discord.until(() => discord.commands.length > 0);
  return { bot, errors, stop: () => bot.close().then(() => client.destroy()) };
}

// A mock and a bot that last for one test, which fails if a rule of Discord's was broken or an error went unread.
export async function setUp(t, optionsFor = () => ({})) {
  const discord = await new MockDiscord().listen(4);
  const options = { data: tempFolder(), ...optionsFor(discord) };
  const world = { discord, options, channel: discord.channels[0], ...(await startBot(discord, options)) };

  world.shows = (message, text) => discord.until(() => message.content.includes(text));
  world.answer = (interaction) => discord.until(() => interaction.answer);
  world.play = async (values, user = ALICE, channel = world.channel) => {
    const interaction = discord.slash(user, channel, values);
    await world.answer(interaction);
    const message = discord.messages.get(interaction.messageId);
    await discord.until(() => message.content);
    return message;
  };
  world.fill = async (message, label, value) =>
    discord.submit(ALICE, message, await world.answer(discord.press(ALICE, message, label)), value);
  world.restart = async () => {
    await world.stop();
    Object.assign(world, await startBot(discord, options));
  };

  t.after(async () => {
    await world.stop();
    discord.close();
    assert.deepEqual(discord.faults, []);
    assert.deepEqual(world.errors, []);
  });
  return world;
}
