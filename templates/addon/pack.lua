-- The manifest. With no `start` this is an add-on: it is played with a campaign, by --with.
pack "new-addon" {
  title = "A new add-on",
  description = "Slimes in the cave, and a hero who survives one killing blow.",
  version = "0.1.0",
  api = 1,
  needs = { "dataer-ror" },
}
