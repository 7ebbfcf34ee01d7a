-- What the story remembers. A variable with `keep` lasts from one run into the next.

var "expedition" { default = false, keep = true, doc = "Whether the Expedition rules were chosen." }
var "story_told" { default = false, private = true, keep = true, doc = "Whether the player came in by the title." }
var "deepest" { default = 0, keep = true, doc = "The furthest wave yet reached." }
var "deaths" { default = 0, keep = true, doc = "Heroes lost so far." }

var "met_baerbel" { default = false, keep = true, doc = "Whether the barmaid has been visited." }
var "met_bjoern" { default = false, keep = true, doc = "Whether the smith has been visited." }
var "met_barbara" { default = false, keep = true, doc = "Whether the barbarian has been visited." }
var "met_bernd" { default = false, keep = true, doc = "Whether the bank clerk has been visited." }

var "knows_dog" { default = false, private = true, keep = true, doc = "Whether the hero asked the dog's name." }
var "knows_way" { default = false, private = true, keep = true, doc = "Whether Baerbel has drawn her map." }
var "boasted" { default = false, private = true, doc = "Whether the hero called the job a piece of cake." }
var "mocked_sword" { default = false, private = true, doc = "Whether the hero was rude about the sword." }
var "called_her_small" { default = false, private = true, doc = "Whether the hero was unwise with Barbara." }

var "purse" { default = 0, private = true, doc = "The gold in the bag, for the endings to quote." }
