import { buttonsFor, shorten } from "./controls.js";

/** @import { Prompt } from "./game.js" */

const MESSAGE_LIMIT = 2000;
const NOTE_LIMIT = 400;

/** Discord looks for mentions again on every edit, unless told that none count. */
const NO_PINGS = { parse: [] };

/**
 * Wraps a frame so that it is shown as it is and fits one message.
 * @param {string} frame At most 32x30.
 */
export function codeBlock(frame) {
  const fenced = (/** @type {string} */ text) => `\`\`\`\n${text.replace(/`(?=`)/g, "`\u200b")}\n\`\`\``;
  const whole = fenced(frame);
  if (whole.length <= MESSAGE_LIMIT) return whole;
  // Only characters without width can make a frame this long, so they are what goes.
  return fenced(frame.normalize().replace(/[\p{Mn}\p{Me}\p{Cf}\p{Zl}\p{Zp}\u1160-\u11ff]/gu, ""));
}

/**
 * Text from a pack or player, as a span in which no markdown, link or mention works.
 * @param {string} text
 * @param {number} [room]
 */
export function literal(text, room = NOTE_LIMIT) {
  return `\`${shorten(text.replace(/\s+/g, " ").replaceAll("`", "'"), room - 2)}\``;
}

/**
 * A message that is only words.
 * @param {string} content
 */
export const notice = (content) => ({ content, allowedMentions: NO_PINGS });

/**
 * The game's message. A refusal goes under the frame.
 * @param {Prompt} prompt
 * @param {string} owner
 * @param {number} sheet
 */
export function gameMessage(prompt, owner, sheet) {
  const block = codeBlock(
    prompt.frame
      .map((line) => line.trimEnd())
      .join("\n")
      .trimEnd(),
  );
  const room = Math.min(NOTE_LIMIT, MESSAGE_LIMIT - block.length - 1);
  const note = prompt.error && room > 10 ? `\n${literal(prompt.error, room)}` : "";
  return { ...notice(block + note), components: buttonsFor(prompt, owner, sheet) };
}

/** @typedef {ReturnType<typeof notice> & { components?: ReturnType<typeof buttonsFor> }} Payload */
