pack "probe" {
  title = "Hooks into a crawl",
  version = "1.0.0",
  api = 1,
  needs = { "berlin-lite" },
}
