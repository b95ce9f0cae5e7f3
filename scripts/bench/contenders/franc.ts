import { franc } from 'franc';

// By default it refuses text under 10 characters.
const options = { minLength: 1 };

export const detect = (text: string) => franc(text, options);
