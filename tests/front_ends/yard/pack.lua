pack "yard" {
  title = "The Yard",
  description = "Every kind of block, for testing front ends.",
  version = "1.0.0",
  api = 1,
  start = "gate",
  palette = { accent = "#00ff00" },
}
