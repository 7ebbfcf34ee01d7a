require("private.offer")("dataer-ror:battle", "battle")
