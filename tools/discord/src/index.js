export { Bot, clientOptions } from "./bot.js";
export { listCampaigns } from "./catalog.js";
export { EngineError } from "./engine.js";
export { Game } from "./game.js";
export { Pool } from "./pool.js";
export { codeBlock } from "./render.js";
export { readSplashes } from "./splash.js";
