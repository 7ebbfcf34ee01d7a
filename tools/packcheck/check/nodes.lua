-- Walks the trees in which the loader keeps each value with its type and place.

local nodes = {}

---Calls `visit` on `node` and on all below it, the keys of maps too.
---@param node Node
---@param visit fun(node: Node, name: string|integer|nil, parent: Node?)
---@param name string|integer|nil
---@param parent Node?
function nodes.walk(node, visit, name, parent)
  visit(node, name, parent)
  if node.key then
    visit(node.key, name, parent)
  end
  for index = 1, node.items and #node.items or 0 do
    nodes.walk(node.items[index], visit, index, node)
  end
  if node.fields then
    for key, inner in pairs(node.fields) do
      nodes.walk(inner, visit, key, node)
    end
  end
end

---The id that a node refers to, if it is a reference.
---@param node Node
---@return string?
function nodes.reference(node)
  return (node.type.type == "ref" or node.type.type == "place") and node.value or nil
end

return nodes
