import lingua from '@bluzzi/lingua';

const detector = lingua.LanguageDetectorBuilder.fromAllLanguages().build();

/** Left alone, it loads each model in the first call that needs it. All its detectors share them. */
export const preload = () => lingua.LanguageDetectorBuilder.fromAllLanguages().withPreloadedLanguageModels().build();

export const detect = (text: string) => detector.detectLanguageOf(text) ?? '';
export const segment = (text: string) => detector.detectMultipleLanguagesOf(text);
