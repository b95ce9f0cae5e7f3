import { button, fill } from './dom.ts';

type Examples = Record<string, string>;

export const EXAMPLES: Examples = {
  'A search': 'dónde comprar zapatillas de niño',
  Chat: 'kkkk vc vai na festa hj? me avisa',
  Mixed:
    'I asked the driver where we were going. Il a répondu que nous étions presque arrivés. Danach hat er kein Wort mehr gesagt.',
  'One word': 'Kiitos',
  'Right to left': 'امروز هوا خیلی خوب است، برویم پارک؟',
  Romanised: 'kal milte hain yaar, abhi thoda kaam hai',
  Japanese: '駅までの道を教えてください',
  Welsh: 'Mae hi’n bwrw glaw eto heddiw',
  'A link': 'Zobacz to koniecznie https://example.com/the-best-of-the-year @john',
};

/** In languages that all the ready lab models know. */
export const COMMON_EXAMPLES: Examples = {
  Portuguese: 'Amanhã vamos comer na casa da minha avó',
  Dutch: 'Ik heb mijn fiets bij het station laten staan',
  Ukrainian: 'Сьогодні ввечері буде дощ',
  Persian: EXAMPLES['Right to left'],
  Swahili: 'Tutaonana kesho asubuhi sokoni',
  'Two words': 'buona notte',
  Chat: EXAMPLES.Chat,
};

export const ROMANSH_EXAMPLES: Examples = {
  Sursilvan: 'Jeu mon oz a casa cun mes amitgs, perquei ch’ei plova fetg.',
  Sutsilvan: 'Jou vont oz a tgea cun mes amitgs, parquegl c’igl plova fetg.',
  Surmiran: 'Ia vign oz a tgesa cun mies ameis, partge tg’i plova fitg ferm.',
  Puter: 'Eau vegn hoz a chesa cun mieus amihs, perche cha que plouva fich ferm.',
  Vallader: 'Eu vegn hoz a chasa cun meis amis, perquai chi plouva fich ferm.',
  'Rumantsch Grischun': 'Jau vom oz a chasa cun mes amis, perquai ch’i plova fitg ferm.',
};

export function offerExamples(place: HTMLElement, examples: Examples, onPick: (text: string) => void): void {
  fill(place, ...Object.entries(examples).map(([name, text]) => button(name, () => onPick(text), { class: 'chip' })));
}
