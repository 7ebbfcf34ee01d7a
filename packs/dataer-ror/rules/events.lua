-- The gauntlet's own events. It also emits the common ones: spawn, turn, damage, heal and death.

event "wave" {
  doc = "A wave's foes have appeared.",
  fields = {
    number = field.integer { doc = "Its place in the gauntlet, from 1." },
    id = field.string { doc = "Its id within the gauntlet." },
  },
}

event "loot" {
  doc = "A foe has died, and its coins are about to go into the bag.",
  fields = {
    target = field.data { doc = "The dead foe." },
    amount = field.integer { doc = "The coins. A hook may change this." },
  },
}
