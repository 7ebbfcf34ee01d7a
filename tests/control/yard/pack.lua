pack "yard" {
  title = "The Yard",
  description = "One of each thing that a front end must be able to work.",
  version = "1.0.0",
  api = 1,
  start = "desk",
}
