-- The report of `packcheck sim` as one HTML page, with no scripts and nothing to fetch.

local page = {}

local MOST_COLUMNS, MOST_BARS = 24, 15

local STYLE = [[
:root { color-scheme: light dark; --ink: #23201c; --dim: #6d665c; --paper: #faf7f1; --line: #ddd5c6; --bar: #c2661a; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e8e0d0; --dim: #9a9182; --paper: #17151a; --line: #38333c; --bar: #e8993c; }
}
body { font: 16px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper); }
main { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.05rem; margin: 0; }
p { color: var(--dim); margin: .1rem 0 .7rem; }
.rate { font-size: 2.6rem; font-weight: 700; color: var(--bar); margin: 1rem 0 0; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.charts { gap: 2rem 3rem; margin-top: 2rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-weight: 400; text-align: left; padding-right: .8rem; overflow-wrap: anywhere; }
td:nth-child(2) { width: 55%; }
td:last-child { text-align: right; color: var(--dim); width: 4rem; }
td div { height: .9rem; min-width: 1px; background: var(--bar); }
svg { width: 100%; }
rect { fill: var(--bar); }
line { stroke: var(--line); }
text { fill: var(--dim); font-size: 12px; }
]]

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

---@param value any
---@return string
local function escaped(value)
  return (tostring(value):gsub("[&<>\"']", ENTITIES):gsub("%c", " "))
end

---@param title string
---@param note string
---@param chart string Markup.
---@return string
local function section(title, note, chart)
  return ("<section><h2>%s</h2><p>%s</p>%s</section>"):format(escaped(title), escaped(note), chart)
end

---@param bins Bin[]
---@return integer
local function tallest(bins)
  local most = 1
  for _, bin in ipairs(bins) do
    most = math.max(most, bin.count)
  end
  return most
end

---@param bins Bin[]
---@param games integer
---@return string
local function bars(bins, games)
  local rows, most = {}, tallest(bins)
  for index, bin in ipairs(bins) do
    local row = '<tr><th>%s</th><td><div style="width:%.1f%%"></div></td><td>%.1f%%</td></tr>'
    rows[index] = row:format(escaped(bin.value), 100 * bin.count / most, 100 * bin.count / games)
  end
  return "<table>" .. table.concat(rows) .. "</table>"
end

---A histogram with columns of equal width.
---@param bins Bin[] Numeric, rising.
---@return string
local function columns(bins)
  local least = math.floor(bins[1].value)
  local step = (math.floor(bins[#bins].value) - least) // MOST_COLUMNS + 1
  local grouped = {}
  for index = 1, (bins[#bins].value - least) // step + 1 do
    grouped[#grouped + 1] = { value = least + (math.floor(index) - 1) * step, count = 0 }
  end
  for _, bin in ipairs(bins) do
    local group = grouped[(bin.value - least) // step + 1]
    group.count = group.count + bin.count
  end
  local parts, most, width = {}, tallest(grouped), 400 / #grouped
  for index, group in ipairs(grouped) do
    local x, height = 20 + (index - 1) * width, 120 * group.count / most
    local column = '<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f"><title>From %s: %d games</title></rect>'
    parts[#parts + 1] = column:format(x + 1, 125 - height, width - 2, height, group.value, group.count)
    if (index - 1) % (#grouped // 8 + 1) == 0 then
      parts[#parts + 1] = ('<text x="%.1f" y="142" text-anchor="middle">%s</text>'):format(x + width / 2, group.value)
    end
  end
  return ('<svg viewBox="0 0 440 148" role="img"><line x1="20" x2="420" y1="125.5" y2="125.5"/>%s</svg>'):format(
    table.concat(parts)
  )
end

---The games that were not lost before each stage.
---@param figures Figures
---@return Bin[]
local function survival(figures)
  local bins, alive = {}, figures.games
  for index, deaths in ipairs(figures.lost_at) do
    alive = alive - deaths.count
    bins[index] = { value = ("past %s %s"):format(figures.progress, deaths.value), count = alive }
  end
  return bins
end

---@param figures Figures
---@param distributions table<string, Bin[]> Of the facts that are numbers.
---@return string
function page.render(figures, distributions)
  local games, rate, sections = figures.games, figures.win_rate, {}
  if figures.lost_at[1] then
    sections[1] = section("Survival", "Games not yet lost.", bars(survival(figures), games))
  end
  if figures.causes[1] then
    local commonest = table.move(figures.causes, 1, MOST_BARS, 1, {})
    sections[#sections + 1] =
      section("Killers", "What ended lost games, as a share of all games.", bars(commonest, games))
  end
  for name, bins in pairs(distributions) do
    local fact = figures.facts[name]
    local note = ("At the end: mean %.1f, median %s, four in five from %s to %s."):format(
      fact.mean,
      fact.median,
      fact.p10,
      fact.p90
    )
    sections[#sections + 1] = section(name, note, columns(bins))
  end
  return table.concat({
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    ("<title>%s: balance</title><style>%s</style><main>"):format(escaped(figures.title), STYLE),
    ("<h1>%s</h1><p>%d games by the bot %s, seed %s.</p>"):format(
      escaped(figures.title),
      games,
      escaped(figures.bot),
      figures.seed
    ),
    ('<p class="rate">%.1f%% won</p><p>95%% interval: %.1f%% to %.1f%%.</p>'):format(
      100 * rate.rate,
      100 * rate.low,
      100 * rate.high
    ),
    '<div class="charts">' .. table.concat(sections, "\n") .. "</div></main></html>\n",
  }, "\n")
end

return page
