// Many channels resume and play at once against the mock. The bot is a process of its own, as in use.
// Usage: node bench/channels.js [CHANNELS [MOVES [CAMPAIGN]]]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../src/index.js";
import { fingerprintOf, stampOf } from "../src/controls.js";
import { Seat } from "../src/seat.js";
import { ALICE, buttonsOf, MockDiscord } from "../test/mock/discord.js";
import { here, tempFolder, TOKEN } from "../test/support.js";

const MEMORY_LIMIT_MB = 15;
const SEEDS = 10;
const PATIENCE_MS = 300_000;
const [channelCount = 200, moveCount = 10] = process.argv.slice(2, 4).map(Number);
const campaign = process.argv[4] ?? "berlin-lite";

const discord = await new MockDiscord().listen(channelCount);
const data = tempFolder();

// A late acknowledgement is one of these, and its move would be awaited in vain.
discord.on("change", () => {
  if (discord.faults.length === 0) return;
  console.error(`broken: ${discord.faults[0]}`);
  process.exit(1);
});

async function startBot() {
  const args = [
    "--require",
    here("loopback.cjs"),
    here("../src/main.js"),
    "--api",
    discord.api,
    "--data",
    data,
  ];
  const bot = spawn(process.execPath, [...args, "--max-engines", String(channelCount)], {
    env: { ...process.env, DISCORD_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => bot.kill());
  await once(bot.stdout, "data");
  return bot;
}

async function stop(bot) {
  bot.kill();
  await once(bot, "close");
}

async function open(channel) {
  const interaction = discord.slash(ALICE, channel, { campaign });
  await discord.until(() => discord.messages.get(interaction.messageId)?.content, PATIENCE_MS);
  return discord.messages.get(interaction.messageId);
}

// Plays a game without Discord, to know the prompt after each move, and keeps its first save.
async function rehearse(seed) {
  const [save, firstSave] = ["run.save", "first.save"].map((name) => join(tempFolder(), name));
  const game = new Game({ pack: campaign, args: ["--seed", String(seed)], save });
  let prompt = await game.current();
  await game.sleep();
  cpSync(save, firstSave);
  const script = [];
  for (let tries = 0; script.length < moveCount && tries < 10 * moveCount; tries++) {
    const offered = prompt.actions.filter((action) => action.enabled && !action.takes).slice(0, 4);
    if (offered.length === 0) break;
    const action = offered[script.length < 2 ? 0 : (seed + tries * tries) % offered.length];
    prompt = await game.send({ do: action.id });
    if (!prompt.error) script.push({ fingerprint: fingerprintOf(action), stamp: stampOf(prompt) });
  }
  await game.sleep();
  return { firstSave, script };
}

// Each stamp holds the turn and the state's hash, so a move lost or out of order never gives the one awaited.
async function play(message, script) {
  for (const { fingerprint, stamp } of script) {
    const { label } = buttonsOf(message).find((button) => button.custom_id.endsWith(fingerprint));
    discord.press(ALICE, message, label);
    await discord.until(() => message.components[0].components[0].custom_id.includes(stamp), PATIENCE_MS);
  }
}

function megabytes(pid, field) {
  const kilobytes = new RegExp(`^${field}: +(\\d+)`, "m").exec(
    readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"),
  )[1];
  return (kilobytes * 1024) / 1e6;
}

const rehearsals = await Promise.all(Array.from({ length: SEEDS }, (_, seed) => rehearse(seed)));
const scripts = discord.channels.map((channel, number) => {
  const { firstSave, script } = rehearsals[number % SEEDS];
  cpSync(firstSave, new Seat(data, channel, ALICE.id).savePath(campaign));
  return script;
});
const first = await startBot();
const messages = await Promise.all(discord.channels.map(open));
await stop(first);

const bot = await startBot();
const began = performance.now();
await Promise.all(messages.map((message, number) => play(message, scripts[number])));
const seconds = (performance.now() - began) / 1000;

const engines = readFileSync(`/proc/${bot.pid}/task/${bot.pid}/children`, "utf8").trim().split(" ");
const largest = (field) => Math.max(...engines.map((pid) => megabytes(pid, field)));
const [resident, proportional] = [largest("Rss"), largest("Pss")];
const delays = [...discord.interactions.values()].map(({ delay = Infinity }) => delay).sort((a, b) => a - b);
await stop(bot);
discord.close();

console.log(
  `${channelCount} channels of ${campaign} resumed and played ${scripts.flat().length} moves in ${seconds.toFixed(1)} s`,
);
console.log("every move gave the hash of the same game played alone");
console.log(
  `acknowledged: median ${delays[delays.length >> 1].toFixed(0)} ms, slowest ${delays.at(-1).toFixed(0)} ms`,
);
console.log(
  `largest of ${engines.length} engines: ${resident.toFixed(1)} MB resident, ${proportional.toFixed(1)} MB with shared pages divided`,
);
if (resident > MEMORY_LIMIT_MB) process.exitCode = 1;
