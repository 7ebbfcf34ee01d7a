-- Adds up the workers' tallies into the figures of `packcheck sim`.

local host = require "host"
local output = require "check.output"
local page = require "check.page"
local subject = require "check.subject"

local balance = {}

local Z_95 = 1.959964
local MOST_LISTED = 10

---@class Bin
---@field value any
---@field count integer

---@class Figures
---@field pack string
---@field title string
---@field bot string
---@field seed string
---@field games integer
---@field actions integer
---@field outcomes table<string, integer>
---@field win_rate {rate: number, low: number, high: number}
---@field facts table<string, table>
---@field causes Bin[] Of lost games, the commonest first.
---@field progress string? The fact that survival goes by.
---@field lost_at Bin[] Lost games by that fact.

---@param into table
---@param from table
local function add_up(into, from)
  for key, value in pairs(from) do
    if type(value) == "table" then
      into[key] = into[key] or {}
      add_up(into[key], value)
    else
      into[key] = (into[key] or 0) + value
    end
  end
end

---Numbers in rising order, true and false as 1 and 0; other values by how common they are.
---@param histogram Histogram?
---@return Bin[] bins
---@return boolean numeric
local function bins_of(histogram)
  local bins, numeric = {}, true
  for key, count in pairs(histogram or {}) do
    local value = host.from_json("[" .. key .. "]")[1]
    value = type(value) == "boolean" and (value and 1 or 0) or value
    bins[#bins + 1], numeric = { value = value, count = count }, numeric and type(value) == "number"
  end
  table.sort(bins, function(a, b)
    return numeric and a.value < b.value or not numeric and a.count > b.count
  end)
  return bins, numeric
end

---@param bins Bin[] Numeric.
---@return table
local function spread(bins)
  local count, sum, squares = 0, 0.0, 0.0
  for _, bin in ipairs(bins) do
    count, sum = count + bin.count, sum + bin.value * 1.0 * bin.count
  end
  local figures, below = { count = count, mean = sum / count, min = bins[1].value, max = bins[#bins].value }, 0
  for _, bin in ipairs(bins) do
    below, squares = below + bin.count, squares + (bin.value - figures.mean) * (bin.value - figures.mean) * bin.count
    for name, percent in pairs { p10 = 10, median = 50, p90 = 90 } do
      figures[name] = figures[name] or below * 100 >= count * percent and bin.value or nil
    end
  end
  figures.stddev = math.sqrt(squares / math.max(count - 1, 1))
  return figures
end

---Wilson's 95% interval, which stays sound near 0 and 1.
---@param wins integer
---@param games integer
---@return {rate: number, low: number, high: number}
local function win_rate(wins, games)
  local rate, weight = wins / games, Z_95 * Z_95 / games
  local middle, reach = rate + weight / 2, Z_95 * math.sqrt(rate * (1 - rate) / games + weight / (4 * games))
  return {
    rate = rate,
    low = math.max(0, (middle - reach) / (1 + weight)),
    high = math.min(1, (middle + reach) / (1 + weight)),
  }
end

---@param figures Figures
---@return string
local function as_text(figures)
  local games, rate = figures.games, figures.win_rate
  local function share(count)
    return ("%6.2f%%  %d"):format(100 * count / games, count)
  end
  local lines = {
    ("%s: %d games by the bot %s, seed %s, %.0f actions a game"):format(
      figures.pack,
      games,
      figures.bot,
      figures.seed,
      figures.actions / games
    ),
    ("  won        %s  (95%% interval %.2f%% to %.2f%%)"):format(
      share(figures.outcomes.won),
      100 * rate.low,
      100 * rate.high
    ),
  }
  for _, outcome in ipairs { "lost", "unfinished", "failed" } do
    lines[#lines + 1] = figures.outcomes[outcome] and ("  %-10s %s"):format(outcome, share(figures.outcomes[outcome]))
      or nil
  end
  local by_stage = { "Lost at " .. tostring(figures.progress), figures.lost_at }
  for _, part in ipairs { { "Lost to", figures.causes }, by_stage } do
    lines[#lines + 1] = part[2][1] and part[1] or nil
    for index, bin in ipairs(part[2]) do
      lines[#lines + 1] = (index <= MOST_LISTED or part[2] == figures.lost_at)
          and ("  %s  %s"):format(("%-16s"):format(share(bin.count)), bin.value)
        or nil
    end
  end
  ---@type string?
  local heading = ("%-14s %9s %9s %7s %7s %7s %7s %7s"):format(
    "At the end",
    "mean",
    "stddev",
    "min",
    "10%",
    "median",
    "90%",
    "max"
  )
  for name, fact in pairs(figures.facts) do
    if fact.mean then
      lines[#lines + 1], heading = heading, nil
      local row = "  %-12s %9.2f %9.2f %7s %7s %7s %7s %7s"
      lines[#lines + 1] = row:format(name, fact.mean, fact.stddev, fact.min, fact.p10, fact.median, fact.p90, fact.max)
    end
  end
  for index, line in ipairs(lines) do
    lines[index] = output.harmless(line)
  end
  return table.concat(lines, "\n")
end

---@class BalanceRequest: SimRequest
---@field about table What `sim.open` said of the pack.
---@field games integer
---@field tallies table[]
---@field json boolean?
---@field report string?

---@param request BalanceRequest
---@return Answer
function balance.render(request)
  local total, fault = { outcomes = { won = 0, lost = 0 }, facts = {}, losses = {} }, nil
  for _, tally in ipairs(request.tallies) do
    if tally.unfinished then
      return subject.refusal("the games did not finish: " .. tally.unfinished, 1)
    end
    fault = tally.fault and (not fault or tally.fault.game < fault.game) and tally.fault or fault
    tally.fault = nil
    add_up(total, tally)
  end
  local about, distributions = request.about, {}
  local figures =
    { pack = about.id, title = about.title, bot = request.bot, seed = request.seed, games = request.games }
  figures.actions, figures.outcomes, figures.facts = total.actions, total.outcomes, host.object {}
  figures.win_rate, figures.causes = win_rate(total.outcomes.won, request.games), bins_of(total.losses.cause)
  figures.progress, figures.lost_at = about.progress, bins_of(total.losses[about.progress])
  for name, histogram in pairs(total.facts) do
    local bins, numeric = bins_of(histogram)
    figures.facts[name], distributions[name] = numeric and spread(bins) or { values = bins }, numeric and bins or nil
  end
  local answer = fault
      and subject.refusal(("game %d (seed %s) failed: %s"):format(fault.game, fault.seed, fault.message), 1)
    or {}
  answer.text = (request.json and host.to_json(figures) or as_text(figures)) .. "\n"
  answer.files = request.report and { [request.report] = page.render(figures, distributions) }
  return answer
end

return balance
