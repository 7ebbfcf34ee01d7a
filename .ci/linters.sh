# shellcheck shell=bash
# Gets the linters. Debian 12 lacks two of them, which come from conda-forge unless they are on the PATH.

# shellcheck source=tools/bootstrap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/bootstrap.sh"

conda_linters=$checkout/build-linters
PATH=$PATH:$conda_linters/bin

want_linters() {
  want_program git
  want_program clang-format
  want_program clang-tidy
  want_program lua-check luacheck
  want_program shellcheck
}

install_conda_linters() {
  command -v stylua >/dev/null && command -v lua-language-server >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "stylua and lua-language-server are needed: put them on the PATH, or install micromamba to fetch them." >&2
    exit 1
  fi
  echo "Installing stylua and lua-language-server from conda-forge into $conda_linters" >&2
  micromamba create --yes --quiet --prefix "$conda_linters" --channel conda-forge \
    stylua=2.5 lua-language-server=3.17 >&2
}
