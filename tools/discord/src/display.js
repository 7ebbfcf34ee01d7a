import { DiscordAPIError, RESTJSONErrorCodes, Routes } from "discord.js";

/** @import { Client } from "discord.js" */
/** @import { Payload } from "./render.js" */

/** @typedef {{ editReply(payload: Payload): Promise<{ id: string }> }} Reply An acknowledged interaction. */

/** An interaction's token lasts 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;

/**
 * The one message that shows a game. Only one edit is ever in flight, and frames that come meanwhile replace
 * each other: after a rate limit discord.js would otherwise replay them all.
 */
export class Display {
  #client;
  #channelId;
  #onMove;
  #onError;
  /** @type {{ reply: Reply, until: number } | undefined} */
  #token;
  /** @type {Payload | undefined} */
  #pending;
  /** @type {Promise<void> | undefined} */
  #flushing;

  /**
   * @param {Client} client
   * @param {string} channelId
   * @param {string | undefined} messageId
   * @param {{ onMove: () => void, onError: (error: unknown) => void }} listeners
   */
  constructor(client, channelId, messageId, { onMove, onError }) {
    this.#client = client;
    this.#channelId = channelId;
    this.messageId = messageId;
    this.#onMove = onMove;
    this.#onError = onError;
  }

  /**
   * Edits through this press's token while it lasts, which needs no permission in the channel.
   * @param {Reply} reply
   */
  useToken(reply) {
    this.#token = { reply, until: Date.now() + TOKEN_LIFE_MS };
  }

  /** @param {Payload} payload */
  show(payload) {
    this.#pending = payload;
    this.#flushing ??= this.#flush();
  }

  /** Settles once the latest frame has been sent. */
  async settled() {
    await this.#flushing;
  }

  /**
   * Shows the game in a new message, and takes the buttons off the old one.
   * @param {Payload} payload
   * @param {Reply} [reply] The slash command whose answer it becomes.
   */
  async move(payload, reply) {
    await this.settled();
    const old = this.messageId;
    this.#token = undefined;
    if (reply) {
      this.#movedTo((await reply.editReply(payload)).id);
      this.useToken(reply);
    } else {
      await this.#post(payload);
    }
    if (!old) return;
    // The old message may be gone or out of reach; a press on it is turned down anyway.
    const body = { components: [], allowed_mentions: payload.allowedMentions };
    this.#client.rest.patch(Routes.channelMessage(this.#channelId, old), { body }).catch(() => {});
  }

  async #flush() {
    while (this.#pending) {
      const payload = this.#pending;
      this.#pending = undefined;
      await this.#edit(payload).catch(this.#onError);
    }
    this.#flushing = undefined;
  }

  /** @param {Payload} payload */
  async #edit(payload) {
    if (this.#token && Date.now() < this.#token.until) {
      const edited = await this.#token.reply.editReply(payload).catch(() => null);
      if (edited) return;
      this.#token = undefined;
    }
    if (!this.messageId) return this.#post(payload);
    try {
      await this.#client.rest.patch(Routes.channelMessage(this.#channelId, this.messageId), request(payload));
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || error.code !== RESTJSONErrorCodes.UnknownMessage)
        throw error;
      await this.#post(payload);
    }
  }

  /** @param {Payload} payload */
  async #post(payload) {
    const message = await this.#client.rest.post(Routes.channelMessages(this.#channelId), request(payload));
    this.#movedTo(/** @type {{ id: string }} */ (message).id);
  }

  /** @param {string} messageId */
  #movedTo(messageId) {
    this.messageId = messageId;
    this.#onMove();
  }
}

/** @param {Payload} payload */
function request({ content, components, allowedMentions }) {
  return { body: { content, components, allowed_mentions: allowedMentions } };
}
