#!/usr/bin/env bash
# Lints the workflow that `init --github-pages` writes, and runs its build step with this tarball.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

node "$repo/bin/hearsay.js" init "$work/my campaign" --title 'Ink & Ash' --genre fantasy --github-pages
workflow="$work/my campaign/.github/workflows/hearsay.yml"

if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create -y -q -p "$work/tools" -c conda-forge actionlint shellcheck
  PATH="$work/tools/bin:$PATH"
fi
if command -v actionlint >/dev/null; then
  actionlint "$workflow"
else
  echo 'The workflow is not linted, as neither actionlint nor micromamba is installed.' >&2
fi

step=$(cd "$repo" && node -p "
  require('yaml').parse(fs.readFileSync(process.argv[1], 'utf8'))
    .jobs.build.steps.find(({ name }) => name?.startsWith('Build')).run" "$workflow")
cp "$1" "$work/my campaign"
cd "$work/my campaign"
RUNNER_TEMP="$work" bash -ec "$step"
cmp "$repo/package-lock.json" "$work/package/package-lock.json"
test -s dist/index.html
