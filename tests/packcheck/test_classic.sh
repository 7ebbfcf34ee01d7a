#!/usr/bin/env bash
# shellcheck source=tests/packcheck/common.sh
source "$(dirname "$0")/common.sh"

# Each row is a policy's share of wins, mean gold and deaths by wave, from 20 million games of a model of the
# original listing. Ours must lie within four standard errors.
while read -r bot wins gold deaths; do
  json=$(packcheck sim dataer-ror --start classic --bot "$bot" --games 20000 --format json)
  near='def near(p): (. / 20000 - p / 100 | fabs) <= 4 * (p / 100 * (1 - p / 100) / 20000 | sqrt);'
  holds "$near .outcomes.won | near($wins)"
  holds ".facts.gold | (.mean - $gold | fabs) <= 4 * .stddev / (20000 | sqrt)"
  holds "$near [$deaths] as \$rates | (.lost_at | length) == 6 and all(.lost_at[]; \$rates[.value - 1] as \$p | .count | near(\$p))"
done <<'END'
first 7.13 106.3 13.06,32.27,4.79,15.03,15.22,12.51
strongest 18.88 136.8 6.18,23.63,1.76,14.53,10.82,24.20
weakest 7.56 108.3 12.66,31.71,4.77,14.98,15.17,13.15
END
