pack "growth" {
  title = "Growth",
  description = "Crawls that differ tenfold in one size each, for cresset-bench.",
  version = "1.0.0",
  api = 1,
  needs = { "berlin-lite" },
  start = "sizes",
}
