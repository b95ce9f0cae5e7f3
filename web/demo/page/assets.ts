// Finds the files that load on demand: on the server, or inside offline.html.

const unpacked = new Map<string, Blob>();

export const isSingleFile = document.getElementById('worker.js') !== null;

export const sizeOf = (name: string) => FILES[name].bytes;

function unpack(name: string): Blob {
  const binary = atob(document.getElementById(name)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]);
}

const urlOf = (name: string) => new URL(FILES[name].path, location.href).href;

/** A model, as `loadDetector` and `loadModel` take it. */
export function sourceOf(name: string): string | Blob {
  if (!isSingleFile) return urlOf(name);
  const blob = unpacked.get(name) ?? unpack(name);
  unpacked.set(name, blob);
  return blob;
}

/** An address for a script or a text. */
export async function addressOf(name: string): Promise<string> {
  if (!isSingleFile) return urlOf(name);
  const inflated = unpack(name).stream().pipeThrough(new DecompressionStream('gzip'));
  const headers = { 'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/plain' };
  return URL.createObjectURL(await new Response(inflated, { headers }).blob());
}

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
}

const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('own-scripts', {
  createScriptURL: (url) => url,
});

/** Marks the address of one of the page's own workers as trusted, as the Content Security Policy requires. */
export const trusted = (address: string) => policy?.createScriptURL(address) ?? address;
