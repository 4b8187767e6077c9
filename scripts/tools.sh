# Sourced by the other scripts: installs what is missing, and puts it on PATH.
# Tools live outside the checkout, keyed by version, so that a fresh clone reuses them.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

TOOLS="${ALGOPLAY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/algoplay}"
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
TRUNK_HOME="$TOOLS/trunk-$TRUNK_VERSION"
BINDGEN_HOME="$TOOLS/wasm-bindgen-$BINDGEN_VERSION"

export PATH="$TRUNK_HOME/bin:$BINDGEN_HOME/bin:$PATH:$TOOLS/python/bin:$TOOLS/bin"
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

has_version() { [[ "$("$1" --version 2>/dev/null)" == "$1 $2"* ]]; }

# download PROGRAM VERSION HOME URL: takes one program from its makers' release archive.
download() {
  local unpacked
  unpacked=$(mktemp -d)
  if curl -fsL --connect-timeout 5 "$4" 2>/dev/null | tar -xz -C "$unpacked" 2>/dev/null; then
    mkdir -p "$3/bin"
    find "$unpacked" -type f -name "$1" -exec mv {} "$3/bin/" \;
  fi
  rm -rf "$unpacked"
  hash -r
  has_version "$1" "$2"
}

host_triple() { rustc -vV | sed -n 's/^host: //p'; }

need_trunk() {
  has_version trunk "$TRUNK_VERSION" && return
  say "Installing Trunk $TRUNK_VERSION into $TRUNK_HOME"
  download trunk "$TRUNK_VERSION" "$TRUNK_HOME" \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(host_triple).tar.gz" && return
  if has micromamba && micromamba create -qy -p "$TRUNK_HOME/conda" -c conda-forge "trunk=$TRUNK_VERSION"; then
    mkdir -p "$TRUNK_HOME/bin"
    ln -sf "$TRUNK_HOME/conda/bin/trunk" "$TRUNK_HOME/bin/trunk"
  else
    say "No prebuilt Trunk is in reach, so it is compiled; this takes a few minutes, once"
    cargo install trunk --version "$TRUNK_VERSION" --locked --debug --root "$TRUNK_HOME"
  fi
  hash -r
}

need_bindgen() {
  has_version wasm-bindgen "$BINDGEN_VERSION" && return
  say "Installing wasm-bindgen $BINDGEN_VERSION into $BINDGEN_HOME"
  local triple
  triple=$(host_triple)
  download wasm-bindgen "$BINDGEN_VERSION" "$BINDGEN_HOME" \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-${triple/linux-gnu/linux-musl}.tar.gz" && return
  say "No prebuilt wasm-bindgen is in reach, so it is compiled; this takes a few minutes, once"
  # Level 1 compiles in half the time of a release build, and runs nearly as fast.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen --root "$BINDGEN_HOME"
  hash -r
}

need_wasm_target() {
  [[ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]] && return
  say "Installing Rust's wasm32-unknown-unknown target"
  rustup target add wasm32-unknown-unknown
}

need_node_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing npm packages"
  npm ci --no-audit --no-fund
}

need_build_tools() {
  need_wasm_target
  need_trunk
  need_bindgen
  need_node_packages
  cargo fetch --locked --quiet
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy
}

# Sets CHROMIUM, unless it is set.
need_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "$(playwright_chromium)"; do
    CHROMIUM=$(command -v "$candidate") && export CHROMIUM && return
  done
  say "Installing Chromium"
  if [[ $EUID == 0 ]] && has apt-get && apt-get update -qq && apt-get install -qy --no-install-recommends chromium; then
    CHROMIUM=$(command -v chromium)
  else
    npx playwright install chromium
    CHROMIUM=$(playwright_chromium)
  fi
  export CHROMIUM
}

# Sets CHROMIUM_SHELL, unless a browser was chosen. The headless shell builds no window round each test's page.
prefer_headless_shell() {
  [[ ${CHROMIUM:-}${CHROMIUM_SHELL:-} ]] && return
  CHROMIUM_SHELL=$(command -v chromium-headless-shell || true)
  export CHROMIUM_SHELL
}

playwright_chromium() { node -p 'require("@playwright/test").chromium.executablePath()'; }
