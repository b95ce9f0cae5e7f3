import { MAX_MARKUP_UNITS } from '../constants.ts';

const MAX_BLOCKS = 256;
/** Markup makes sense only unbroken, so a text stays whole up to twice what is read of that. */
const BLOCK_LENGTH = (2 * MAX_MARKUP_UNITS) / MAX_BLOCKS;

/** Collects a text in bounded memory: whole up to 2^23 characters, and past that as blocks spread evenly over it. */
export class Sample {
  /** Every `stride`-th block of the text so far. */
  #blocks: string[] = [];
  #stride = 1;
  #blocksSeen = 0;
  #rest = '';

  add(text: string): void {
    this.#rest += text;
    while (this.#rest.length > BLOCK_LENGTH) {
      if (this.#blocksSeen++ % this.#stride === 0) this.#blocks.push(this.#rest.slice(0, BLOCK_LENGTH));
      this.#rest = this.#rest.slice(BLOCK_LENGTH);
      if (this.#blocks.length === MAX_BLOCKS) {
        this.#blocks = this.#blocks.filter((_, index) => index % 2 === 0);
        this.#stride *= 2;
      }
    }
  }

  get text(): string {
    return [...this.#blocks, this.#rest].join(this.#stride === 1 ? '' : ' ');
  }
}
