#!/usr/bin/env bash
# Lints and type-checks the agents' and the benchmarks' Python. The tools are installed once, outside the repository.
set -euo pipefail
cd "$(dirname "$0")/.."

ruff=0.17.8
mypy=2.5.0
tools=${XDG_CACHE_HOME:-$HOME/.cache}/memscope/ruff-$ruff-mypy-$mypy
if [[ ! -x $tools/bin/mypy ]]; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet --disable-pip-version-check --no-compile "ruff==$ruff" "mypy==$mypy"
fi

folders=(resources/agents scripts/bench)
"$tools/bin/ruff" check --no-cache "${folders[@]}"
"$tools/bin/ruff" format --no-cache --check "${folders[@]}"
"$tools/bin/mypy" --cache-dir "$tools/cache" "${folders[@]}"
