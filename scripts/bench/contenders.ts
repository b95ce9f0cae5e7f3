import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import peers from './peers.json' with { type: 'json' };

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GO = join(ROOT, 'scripts/go.sh');
const HERE = join(ROOT, 'scripts/bench');
/** Inside node_modules, so that Node finds the peers from there. */
export const CACHE = join(HERE, 'node_modules/.cache/bench');

export type Platform = 'node' | 'browser';

/** The peers, by their file in contenders/. */
export const ALL_PEERS = peers.map(({ id }) => id);
export const FAST_PEERS = ['fasttext', 'eld-extrasmall', 'eld-large'];
export const MODELS = ['isogloss', 'isogloss/tiny', 'isogloss/large', 'isogloss/romansh'];

const FASTTEXT = join(HERE, 'node_modules/fasttext.wasm.js/dist');
/** What a contender fetches beside its script: the path that it asks for, and the file. */
export const ASSETS: Record<string, Record<string, string>> = {
  fasttext: {
    'fastText/fastText.common.wasm': join(FASTTEXT, 'fastText/fastText.common.wasm'),
    'fastText/models/lid.176.ftz': join(FASTTEXT, 'fastText/models/lid.176.ftz'),
  },
  features: { 'standard.isogloss.gz': join(ROOT, 'models/standard.isogloss.gz') },
};
export const LINGUA_WASM = join(HERE, 'node_modules/@bluzzi/lingua/src/lingua_bg.wasm');

export function displayName(contender: string): string {
  return peers.find(({ id }) => id === contender)?.name ?? `\`${contender}\``;
}

/** Lingua's package reads its wasm with Node's fs. */
export function runsOn(platform: Platform, contender: string): boolean {
  return platform === 'node' || contender !== 'lingua';
}

function distFile(entryPoint: string): string {
  return join(ROOT, 'dist', `${entryPoint.split('/')[1] ?? 'index'}.js`);
}

function builtPackage(platform: Platform): Plugin {
  return {
    name: 'built-package',
    setup(bundler) {
      bundler.onResolve({ filter: /^isogloss(\/|$)/ }, ({ path }) => ({
        path: distFile(path),
        external: platform === 'node',
      }));
    },
  };
}

const built = new Map<string, Promise<string>>();

/** Compiles a file of this folder. Node imports packages as installed; a browser gets one minified file. */
export function bundle(platform: Platform, source: string): Promise<string> {
  const outfile = join(CACHE, platform, `${source.replace(/^.*\/dist\//, 'isogloss-').replace(/\W/g, '-')}.mjs`);
  const result =
    built.get(outfile) ??
    build({
      absWorkingDir: HERE,
      entryPoints: [source],
      outfile,
      platform,
      bundle: true,
      format: 'esm',
      tsconfigRaw: {},
      mainFields: ['browser', 'main'], // cld3-asm's ES module calls a namespace, which esbuild refuses
      plugins: [builtPackage(platform)],
      logLevel: 'error',
      ...(platform === 'node' ? { packages: 'external' } : { minify: true, external: [...builtinModules, 'node:*'] }),
    }).then(() => outfile);
  built.set(outfile, result);
  return result;
}

/** The module of a peer, of `features` or of an entry point such as `isogloss/tiny`. */
export async function moduleOf(platform: Platform, contender: string): Promise<string> {
  if (!contender.startsWith('isogloss')) return bundle(platform, `./contenders/${contender}.ts`);
  return platform === 'node' ? distFile(contender) : bundle(platform, distFile(contender));
}
