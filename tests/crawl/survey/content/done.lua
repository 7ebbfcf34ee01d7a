ending "done" { outcome = "won", "This pack is only its tests." }
