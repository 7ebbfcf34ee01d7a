pack "parlour" { title = "The Parlour", version = "1.0.0", api = 1, start = "desk" }
