#!/usr/bin/env bash
# Packs the package and tests it in bundlers, browsers and runtimes, and publishing on an S3 server.
# Arguments name the test files to run; all by default.
set -euo pipefail
cd "$(dirname "$0")"
. scripts/toolchain.sh

export DO_NOT_TRACK=1 NEXT_TELEMETRY_DISABLED=1 DENO_NO_UPDATE_CHECK=1 npm_config_update_notifier=false
export npm_config_audit=false npm_config_fund=false
export WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true # the banner checks for updates
export WRANGLER_LOG_PATH="$PWD/web/hosts/work/wrangler.log"

install_packages .
install_packages web/hosts
(cd web/hosts && npm rebuild --silent bun) # its install script puts the program in place
install_chromium
[ -n "${FIREFOX:-}" ] || command -v firefox-esr firefox >/dev/null || install_debian firefox-esr

rm -rf web/hosts/work web/hosts/node_modules/{isogloss,.vite} # Vite caches by the lock file alone
mkdir -p web/hosts/work web/hosts/node_modules/isogloss
npm pack --silent --pack-destination web/hosts/work
tar -xzf web/hosts/work/isogloss-*.tgz --strip-components 1 -C web/hosts/node_modules/isogloss
./build.sh demo # from the package that npm pack has just built

if [ $# = 0 ]; then
  export PATH="$PATH:$PWD/build/tools/seaweedfs/bin"
  command -v weed >/dev/null ||
    micromamba create --yes --quiet --prefix "$PWD/build/tools/seaweedfs" --channel conda-forge seaweedfs=4.18 ||
    echo 'SeaweedFS could not be installed (that takes micromamba), so its test is skipped outside CI.'
  go test -tags hosts ./scripts/publish
  set -- web/hosts/*.test.js
fi
node --test --test-reporter=spec --test-concurrency=1 "$@"
