import lande from 'lande';

export const detect = (text: string) => lande(text)[0][0];
