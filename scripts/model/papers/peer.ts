// Answers a JSON array of texts on standard input with one of the benchmarks' peers, as a JSON array.
import { json } from 'node:stream/consumers';

const { detect } = await import(`../../bench/contenders/${process.argv[2]}.ts`);
const texts = (await json(process.stdin)) as string[];
console.log(JSON.stringify(texts.map((text) => detect(text))));
