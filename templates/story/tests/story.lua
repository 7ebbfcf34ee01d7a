-- packcheck runs these. A choice is the action "choose:ID".

test("the ferryman's word opens the gate", function(t)
  t:start {}
  t:refused("choose:password")
  t:act("choose:river")
  t:act("choose:ask")
  t:sees("please")
  t:act("continue")
  t:act("choose:back")
  t:act("choose:password")
  t:equal(t.game.outcome, "won")
end)
