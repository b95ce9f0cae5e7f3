import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, startServer } from './app.js';

const DATE = '2026-04-01';

/** Bundles an app's worker.js with Wrangler, as a deployment would, and runs it in workerd with no way out to the network. */
export async function startWorker(t, app) {
  const settings = ['--name', 'test', '--compatibility-date', DATE, '--outdir', 'out'];
  await run(app, 'wrangler', 'deploy', 'worker.js', '--dry-run', ...settings);
  const wasmModules = readdirSync(join(app, 'out'))
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => `(name = "${name}", wasm = embed "out/${name}")`);
  writeFileSync(
    join(app, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "internet", network = (allow = [])),
        (name = "main", worker = (
          compatibilityDate = "${DATE}",
          modules = [(name = "worker.js", esModule = embed "out/worker.js"), ${wasmModules}],
        )),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  return startServer(t, app, /"port":(\d+)/, 'sh', '-c', 'workerd serve config.capnp --control-fd=1');
}
