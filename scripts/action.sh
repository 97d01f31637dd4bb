#!/usr/bin/env bash
# The check step of action.yml. It runs in the user's checkout, which is shallow unless they asked for more.
set -euo pipefail

options=(--format github)
[ -z "$INPUT_MAX_WARNINGS" ] || options+=(--max-warnings "$INPUT_MAX_WARNINGS")

# History tells a path that has gone from one that never was.
if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" ||
    echo '::warning title=agentsmd::The history could not be fetched. Check out with "fetch-depth: 0".'
fi

if [ "$INPUT_ONLY_NEW" = true ] && [ -n "${GITHUB_BASE_REF:-}" ]; then
  base="refs/remotes/origin/$GITHUB_BASE_REF"
  git rev-parse --quiet --verify "$base" >/dev/null ||
    git fetch --quiet --no-tags origin "+refs/heads/$GITHUB_BASE_REF:$base"
  # Where the two parted, so that what the base branch has mended since is not laid at this change's door.
  since=$(git merge-base HEAD "$base")
  options+=(--since "$since")
fi

paths=()
while IFS= read -r line; do
  [ -z "$line" ] || paths+=("$line")
done <<<"$INPUT_PATHS"

node "$ACTION_PATH/dist/cli.js" check "${options[@]}" -- "${paths[@]:-.}"
