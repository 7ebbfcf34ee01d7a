ending "grave" { outcome = "lost", "The ink runs dry." }
