# Sourced by the build, test and lint scripts, from the root of the repository.

# Pruning depends on the code that this compiler emits. Any Go from 1.21 on fetches it by itself.
export GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd GOFLAGS=-trimpath
export PATH="$PWD/node_modules/.bin:$PATH"

# install_packages DIR brings DIR/node_modules up to its lock file.
install_packages() {
  if [ "$1/package-lock.json" -nt "$1/node_modules/.package-lock.json" ]; then
    (cd "$1" && npm install --no-save --ignore-scripts && touch node_modules/.package-lock.json)
  fi
}

# install_debian PACKAGE... fails where there is no apt-get.
install_debian() {
  command -v apt-get >/dev/null || return 1
  local sudo=sudo
  if [ "$(id -u)" = 0 ]; then sudo=; fi
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

install_chromium() {
  if ! node web/test/support/find-chromium.js; then
    echo 'Installing Chromium. To use a browser that you have, set CHROMIUM to its path.'
    install_debian chromium || playwright-core install chromium
  fi
}
