// What the benchmarks use of each peer, so that the type checker runs without them installed.

declare module 'eld/*' {
  export const eld: { detect(text: string): { language: string } };
}

declare module 'fasttext.wasm.js' {
  interface Predictions {
    size(): number;
    get(index: number): [number, string];
    delete(): void;
  }
  interface Model {
    predict(text: string, top: number, threshold: number): Predictions;
  }
  export function getLIDModel(): Promise<{ load(): Promise<Model> }>;
}

declare module 'cld3-asm' {
  interface Identifier {
    findLanguage(text: string): { language: string };
  }
  export function loadModule(): Promise<{ create(minBytes: number, maxBytes: number): Identifier }>;
}

declare module 'franc' {
  export function franc(text: string, options: { minLength: number }): string;
}

declare module 'tinyld' {
  export function detect(text: string): string;
}

declare module 'lande' {
  export default function lande(text: string): [string, number][];
}

declare module '@bluzzi/lingua' {
  interface Detector {
    detectLanguageOf(text: string): string | undefined;
    detectMultipleLanguagesOf(text: string): unknown[];
  }
  interface Builder {
    withPreloadedLanguageModels(): Builder;
    build(): Detector;
  }
  const lingua: { LanguageDetectorBuilder: { fromAllLanguages(): Builder } };
  export default lingua;
}
