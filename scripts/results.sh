#!/usr/bin/env bash
# Rewrites the tables of docs/results.md and draws docs/figure1.svg: scripts/results.sh COUNTS
set -euo pipefail
root=$(dirname "$0")/..
page=$root/docs/results.md
findings=$(sed '/^## Tables$/q' "$page")
tables=$(node "$root/dist/verbclass.js" experiment "$1" --grid siw2006 \
  --grid preferences:of=verfolgen/na.a+essen/na.a+essen/na.n+beginnen/n.n \
  --wordnet "$VERBCLASS_DATA/wordnet/pwn30" --wordnet "$VERBCLASS_DATA/wordnet/omw/wn-wikt-deu.tab" \
  --format markdown --figure "$root/docs/figure1.svg")
# Of the figure's 168 rows, the page keeps the best and those that the paper names.
best=$(sed -n '/^### Figure 1/,$p' <<<"$tables" | grep '^| [0-9]' | sort -s -t'|' -k4,4gr | awk 'NR == 1 { print $2 }')
tables=$(sed -E -e "/^### Figure 1/,\$ { /^\| [0-9]/ { /^\| (43|71|$best) /!d; }; }" \
  -e 's/^### Figure 1.*/&\n\n![Adjusted Rand by the number of clusters](figure1.svg)/' <<<"$tables")
printf '%s\n\n%s\n' "$findings" "$tables" >"$page"
(cd "$root" && npx biome format --write docs/results.md)
