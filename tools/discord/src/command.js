import { ApplicationCommandOptionType as Option } from "discord.js";
import { shorten } from "./controls.js";

/** @import { Campaign } from "./catalog.js" */

const MOST_SUGGESTIONS = 25;

/** @type {import("discord.js").ChatInputApplicationCommandData} */
export const PLAY = {
  name: "play",
  description: "Start or resume a game",
  options: [
    {
      type: Option.String,
      name: "campaign",
      description: "What to play",
      required: true,
      autocomplete: true,
    },
    {
      type: Option.String,
      name: "for",
      description: "Who may make moves (just you, unless given)",
      choices: [
        { name: "just me", value: "me" },
        { name: "the whole channel", value: "channel" },
      ],
    },
    { type: Option.Boolean, name: "new", description: "Set the saved run aside and start again" },
  ],
};

/**
 * @param {Campaign[]} campaigns
 * @param {string} typed
 */
export function suggest(campaigns, typed) {
  return campaigns
    .filter(
      ({ id, title }) => id.length <= 100 && `${id} ${title}`.toLowerCase().includes(typed.toLowerCase()),
    )
    .slice(0, MOST_SUGGESTIONS)
    .map(({ id, title }) => ({ name: shorten(title || id, 100), value: id }));
}

/**
 * Discord lets any text through in place of a suggestion. Only a listed id reaches the engine, never a path.
 * @param {Campaign[]} campaigns
 * @param {string} typed
 */
export function findCampaign(campaigns, typed) {
  const wanted = typed.trim().toLowerCase();
  return (
    campaigns.find(({ id }) => id === wanted) ?? campaigns.find(({ title }) => title.toLowerCase() === wanted)
  );
}
