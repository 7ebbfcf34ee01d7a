-- The manifest. Every file in content/ is loaded, in path order, so add as many as you like.
pack "new-story" {
  title = "A new story",
  description = "A night, a locked gate, and a ferryman who knows something.",
  version = "0.1.0",
  api = 1,
  start = "gate",
}
