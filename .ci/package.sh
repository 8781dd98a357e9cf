#!/usr/bin/env bash
# Installs Hearsay as a user would, from a tarball and from a git URL, into paths with a space.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

try() {
  mkdir "$work/$1"
  cd "$work/$1"
  echo '{"private": true, "type": "module"}' >package.json
  npm install --no-audit --no-fund --loglevel=error "$2" "${@:4}"
  for tool in astro vite esbuild; do
    test ! -e "node_modules/$tool"
  done
  megabytes=$(du -s --block-size=1MB node_modules | cut -f1)
  echo "Installed $1: $megabytes MB"
  test "$megabytes" -lt 120
  npx --no-install hearsay init 'my campaign' --title 'Ink & Ash' --genre "$3"
  npx --no-install hearsay build 'my campaign'
  for file in index.html guide/index.html factions/index.html news/3/index.html handouts/newsletter-3.pdf; do
    test -s "my campaign/dist/$file"
  done
  cat >use.ts <<'TS'
import { buildCampaign, composeEdition, type Edition } from 'hearsay-rpg';
import { createGame, playTurn, startWorld } from 'hearsay-rpg/rules';

const edition: Edition = composeEdition('my campaign').edition;
const game = createGame({ rules: ['intrigue'], factions: { a: {}, b: {} } });
const turn: number = playTurn(game, startWorld(game)).turn;
if (edition.title !== 'Ink & Ash' || turn !== 1) throw new Error('The library gives wrong answers.');
await buildCampaign('my campaign', { gm: true });
TS
  "$repo/node_modules/.bin/tsc" use.ts --strict --module nodenext --target es2023 --skipLibCheck
  node use.js
  test -s 'my campaign/dist-gm/handouts/newsletter-3.pdf'
}

(cd "$repo" && npm pack --loglevel=error --pack-destination "$work" >/dev/null)
try 'from a tarball' "$work"/hearsay-rpg-*.tgz space
try 'from git' "git+file://$repo" gothic --allow-git=all
bash "$repo/.ci/workflow.sh" "$work"/hearsay-rpg-*.tgz
