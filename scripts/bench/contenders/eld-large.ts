import { eld } from 'eld/large';

export const detect = (text: string) => eld.detect(text).language;
