-- The manifest. Needing berlin-lite borrows its crawl mode, and none of its monsters or story.
pack "new-crawl" {
  title = "A new crawl",
  description = "Three floors of a mine, and the canary at the bottom.",
  version = "0.1.0",
  api = 1,
  needs = { "berlin-lite" },
  start = "pithead",
}
