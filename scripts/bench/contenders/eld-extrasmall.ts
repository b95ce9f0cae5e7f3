import { eld } from 'eld/extrasmall';

export const detect = (text: string) => eld.detect(text).language;
