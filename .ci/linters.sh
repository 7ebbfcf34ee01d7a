# shellcheck shell=bash
# Gets the linters. Debian 12 lacks two of them, which are fetched into build-linters/ unless on the PATH.

# shellcheck source=tools/bootstrap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/bootstrap.sh"

fetched=$checkout/build-linters
PATH=$fetched/npm/node_modules/.bin:$fetched/conda/bin:$PATH

want_linters() {
  want_program git
  want_program npm
  want_program clang-format
  want_program clang-tidy
  want_program lua-check luacheck
  want_program shellcheck
}

fetch_linters() {
  # conda-forge's stylua reads only Lua 5.1, so this one is its makers' own package.
  if ! stylua --syntax Lua54 - </dev/null >/dev/null 2>&1; then
    echo "Installing stylua from npm into $fetched"
    npm install --prefix "$fetched/npm" --silent --ignore-scripts --no-audit @johnnymorganz/stylua-bin@2.5.2
    hash -r
  fi
  command -v lua-language-server >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "lua-language-server is needed: put it on the PATH, or install micromamba so that it can be fetched."
    exit 1
  fi
  echo "Installing lua-language-server from conda-forge into $fetched"
  micromamba create --yes --quiet --prefix "$fetched/conda" --channel conda-forge lua-language-server=3.17
} >&2
