# shellcheck shell=bash
# Sourced by each test here, whose arguments are the checkout and the build tree. It puts the programs on the PATH
# and enters an empty folder, which is also the home.
set -euo pipefail

# shellcheck disable=SC2034
checkout=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch/home PATH=$build/bin:$PATH
unset XDG_DATA_HOME XDG_CONFIG_HOME CRESSET_PACK_PATH
mkdir -p "$HOME" "$scratch/Влад é/My Games"
cd "$scratch/Влад é/My Games"

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# expect STATUS WORDS COMMAND...: the command ends with that status, and says those words. Sets `output`.
expect() {
  local wanted=$1 words=$2 status=0
  shift 2
  output=$("$@" 2>&1 </dev/null) || status=$?
  [[ $status == "$wanted" && $output == *"$words"* ]] ||
    fail "$*" "should end with $wanted and say: $words" "but ended with $status and said:" "$output"
}

# plays PACK [OPTION]...
plays() {
  expect 0 '"actions":' cresset play "$@" --ui json --no-save
}
