import lingua from '@bluzzi/lingua';

const detector = lingua.LanguageDetectorBuilder.fromAllLanguages().build();

export const detect = (text: string) => detector.detectLanguageOf(text) ?? '';
export const segment = (text: string) => detector.detectMultipleLanguagesOf(text);
