-- The events that every mode emits, so that one add-on can serve them all.

---@param api table The globals of the engine's own pack.
return function(api)
  local event, field = api.event, api.field

  ---@param doc string
  ---@return function
  local function actor(doc)
    return field.data { doc = doc }
  end

  ---@param amount string
  ---@return table
  local function trade(amount)
    return {
      shop = field.ref { "shop", doc = "Where." },
      item = field.ref { "item", doc = "What." },
      amount = field.integer { doc = amount },
    }
  end

  event "start" { doc = "A run begins, before its first screen." }
  event "enter" { doc = "A place is entered.", fields = { place = field.place { doc = "Its id." } } }
  event "spawn" { doc = "A hero or monster has been made.", fields = { actor = actor("Who.") } }
  event "turn" { doc = "The hero has used a turn.", fields = { actor = actor("The hero.") } }
  event "damage" {
    doc = "An actor is about to lose hp.",
    fields = {
      source = actor("Who deals it, if anyone."),
      target = actor("Who takes it."),
      amount = field.integer { doc = "How much. Hooks may change it." },
      cause = field.string { doc = "The mode's word for how it is dealt." },
    },
  }
  event "heal" {
    doc = "An actor is about to gain hp.",
    fields = { target = actor("Who."), amount = field.integer { doc = "How much. Hooks may change it." } },
  }
  event "death" {
    doc = "An actor has died.",
    fields = { target = actor("Who."), source = actor("The killer, if there is one.") },
  }
  local price = trade("The price. Hooks may change it, and nothing else, since views ask for prices too.")
  price.selling = field.boolean { doc = "Whether the player is the seller." }
  event "price" { doc = "A price is worked out.", fields = price }
  event "buy" { doc = "The player has bought something.", fields = trade("What was paid.") }
  event "sell" { doc = "The player has sold something.", fields = trade("What was got.") }
end
