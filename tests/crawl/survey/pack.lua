pack "survey" {
  title = "A survey of Berlin-lite's floors",
  version = "1.0.0",
  api = 1,
  needs = { "berlin-lite" },
  start = "done",
}
