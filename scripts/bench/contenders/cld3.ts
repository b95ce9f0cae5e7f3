import { loadModule } from 'cld3-asm';

// By default it refuses text under 140 bytes.
const identifier = (await loadModule()).create(0, 1000);

export const detect = (text: string) => identifier.findLanguage(text).language;
