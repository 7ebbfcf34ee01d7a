-- A choice can go to a gauntlet just as it goes to a scene.

scene "bridge" {
  title = "The toll bridge",
  "The toll is one traveller, payable on crossing.",
  choice "fight" { text = "Climb down and dispute it.", go = "underneath" },
}

ending "crossed" { outcome = "won", "The bridge is free from this day on." }
ending "eaten" { outcome = "lost", "The toll is paid." }
