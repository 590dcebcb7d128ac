#!/usr/bin/env bash
# Rewrites the tables of docs/results.md and draws docs/figure1.svg: scripts/results.sh COUNTS
set -euo pipefail
root=$(dirname "$0")/..
page=$root/docs/results.md
findings=$(sed '/^## Tables$/q' "$page")
tables=$(node "$root/dist/verbclass.js" experiment "$1" --grid siw2006 \
  --wordnet "$VERBCLASS_DATA/wordnet/pwn30" --wordnet "$VERBCLASS_DATA/wordnet/omw/wn-wikt-deu.tab" \
  --format markdown --figure "$root/docs/figure1.svg")
# The page shows the paper's main comparisons, each once, with PairF alone.
kept=$(awk -F' *[|] *' '
  /^### / { shown = /Table (3|5|6|7|8|9|11|12|13):|Section 3.2/; title = $0; row = 0; if (shown) print "\n" title "\n" }
  !shown || !/^[|]/ { next }
  ++row == 1 { for (i = 2; i < NF; i++) keep[i] = $i ~ /^(Bound|Level|distance|Start|Scale|classes|PairF|Paper PairF|p)$/ }
  title ~ /Table 5/ && $3 == "Random" || title ~ /Table [67]/ && $2 == "irad" || $2 == "Gold verbs" { next }
  { line = "|"; for (i = 2; i < NF; i++) if (keep[i]) line = line " " $i " |"; print line }
' <<<"$tables")
printf '%s\n%s\n' "$findings" "$kept" >"$page"
(cd "$root" && npx biome format --write docs/results.md)
