pack "horde" {
  title = "Ten thousand monsters",
  version = "1.0.0",
  api = 1,
  description = "For measuring monster turns. Each `wait` gives every monster one turn.",
  needs = { "berlin-lite" },
  start = "horde",
}
