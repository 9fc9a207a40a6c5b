# Sourced by the other scripts: finds each tool, or installs it under $KNOBEL_TOOLS.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

KNOBEL_TOOLS=${KNOBEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knobel}
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ABOUT_VERSION=0.9.3
CONDA_RUST_VERSION=1.96.0
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

for folder in rust/bin trunk/bin cargo-about/bin binaryen/bin binaryen/node_modules/.bin "wasm-bindgen-$BINDGEN_VERSION/bin"; do
  PATH=$KNOBEL_TOOLS/$folder:$PATH
done
export PATH

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# conda FOLDER PACKAGE...: fails where there is no micromamba, for the caller's next route.
conda() {
  has micromamba && micromamba create --quiet --yes --prefix "$KNOBEL_TOOLS/$1" --channel conda-forge "${@:2}" >&2
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  has_wasm_target && return
  say "Installing Rust's wasm32 target"
  has rustup && rustup target add wasm32-unknown-unknown && has_wasm_target && return
  conda rust "rust=$CONDA_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" ||
    fail "Knobel needs Rust with the wasm32-unknown-unknown target. Install rustup (https://rustup.rs) or micromamba, and run this again."
  hash -r
}

need_trunk() {
  [[ $(trunk --version 2>/dev/null) == "trunk ${TRUNK_VERSION%.*}."* ]] && return
  say "Installing Trunk $TRUNK_VERSION"
  conda trunk "trunk=$TRUNK_VERSION" ||
    cargo install --debug --locked --root "$KNOBEL_TOOLS/trunk" trunk --version "$TRUNK_VERSION"
  hash -r
}

need_wasm_bindgen() {
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $BINDGEN_VERSION"* ]] && return
  say "Installing wasm-bindgen $BINDGEN_VERSION, which takes a few minutes"
  cargo install --debug --root "$KNOBEL_TOOLS/wasm-bindgen-$BINDGEN_VERSION" \
    wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen
  hash -r
}

need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
  # Older ones cannot read what today's Rust writes.
  [ "${version:-0}" -ge 116 ] && return
  say "Installing wasm-opt"
  conda binaryen "binaryen=$BINARYEN_VERSION" ||
    { has npm && npm install --silent --prefix "$KNOBEL_TOOLS/binaryen" "binaryen@$BINARYEN_VERSION"; } ||
    cargo install --root "$KNOBEL_TOOLS/binaryen" wasm-opt
  hash -r
}

need_cargo_about() {
  [[ $(cargo-about --version 2>/dev/null) == "cargo-about ${ABOUT_VERSION%.*}."* ]] && return
  say "Installing cargo-about $ABOUT_VERSION, which can take a few minutes"
  # Unoptimised, spdx takes minutes to recognise the licences.
  conda cargo-about "cargo-about=$ABOUT_VERSION" ||
    cargo install --debug --locked --config profile.dev.package.spdx.opt-level=3 --root "$KNOBEL_TOOLS/cargo-about" \
      cargo-about --version "$ABOUT_VERSION" --features cli
  hash -r
}

# Sets NOTICES to a file with the licences of the crates in the WebAssembly, and their NOTICE and COPYRIGHT files.
need_notices() {
  local line crate version manifest file
  NOTICES=target/notices/$(cat Cargo.{toml,lock} scripts/{about.toml,about.hbs,tools.sh} | cksum | cut -d ' ' -f 1).txt
  [ -f "$NOTICES" ] && return
  need_cargo_about
  say "Gathering the crates' licences"
  mkdir -p target/notices
  cargo-about generate --frozen --fail --features "page browser" --config scripts/about.toml scripts/about.hbs |
    while IFS= read -r line; do
      [[ $line == "@crate "* ]] || { printf '%s\n' "$line"; continue; }
      read -r _ crate version manifest <<<"$line"
      for file in "${manifest%/*}"/{[Nn][Oo][Tt][Ii][Cc][Ee],COPYRIGHT}*; do
        [ -f "$file" ] || continue
        printf '\n%s\n%s\n\n' "$(printf '=%.0s' {1..80})" "${file##*/} of $crate $version"
        cat "$file"
      done
    done | tr -d '\r' >"$NOTICES.$$" || fail "cargo-about could not gather the licences. If a crate is not downloaded, run cargo fetch."
  mv "$NOTICES.$$" "$NOTICES"
}

# optimise FILE FLAG...: runs wasm-opt in place. It may use the features that Rust uses by default, and whatever a flag adds.
optimise() {
  wasm-opt --quiet "${@:2}" --strip-debug --strip-producers \
    --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue} "$1" -o "$1" \
    2> >(grep -v "unknown name subsection" >&2)
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}

# name_relays [FOLDER]: checks KNOBEL_RELAYS, and writes them into that build's config.json.
name_relays() {
  [ -z "${KNOBEL_RELAYS:-}" ] || cargo site relays -- "$KNOBEL_RELAYS" "$@"
}

need_node_packages() {
  has npm || fail "The tests need Node.js 20 or later, with npm."
  cmp -s package-lock.json node_modules/.installed && return
  say "Installing the test packages"
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

# debian PACKAGE...: fails unless this is root on a system with apt.
debian() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# The fonts that scripts/phone-fonts.conf and scripts/wide-fonts.conf name. Only Linux goes by those files.
need_fonts() {
  [ "$(uname)" = Linux ] || return 0
  local family
  for family in Roboto "Charis SIL" "DejaVu Sans" "DejaVu Serif" "DejaVu Sans Mono" "Noto Sans CJK KR"; do
    [ -z "$(fc-list "$family" 2>/dev/null)" ] || continue
    say "Installing fonts"
    debian fontconfig fonts-roboto-unhinted fonts-sil-charis fonts-dejavu-core fonts-noto-cjk && return
    fail "The font $family is missing. This needs Roboto, Charis SIL, DejaVu and Noto Sans CJK."
  done
}

# Sets CHROMIUM to a browser on PATH, or leaves it empty for Playwright's own.
need_chromium() {
  find_chromium() { command -v chromium || command -v google-chrome || true; }
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  if [ -z "$CHROMIUM" ]; then
    say "Installing Chromium"
    debian chromium || npx playwright install chromium
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
}

# Sets HEADLESS_SHELL to Debian's, which opens a page in less time, unless CHROMIUM names a browser.
prefer_headless_shell() {
  if [ -z "${CHROMIUM:-}" ] && { has chromium-headless-shell || debian chromium-headless-shell; }; then
    HEADLESS_SHELL=$(command -v chromium-headless-shell)
    export HEADLESS_SHELL
  fi
}
