pack "saga" { title = "A Long Saga", version = "1.0.0", api = 1, start = "first" }
