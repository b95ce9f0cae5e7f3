import { ALL_PEERS, displayName, MODELS, runsOn } from '../contenders.ts';
import { figure, ratio } from '../figures.ts';
import { median, type Start } from '../hosts/measure.ts';
import { inEachHost, type Suite } from '../suite.ts';

/** Isogloss and the peer that it is set beside get more rounds, and the slow ones fewer. */
const ROUNDS: Record<string, number> = { isogloss: 9, cld3: 9, 'eld-large': 1, lingua: 1 };
const USUAL_ROUNDS = 3;

/** The time from import to first answer, and the memory added. */
export const start: Suite = ({ corpus, hosts }) =>
  inEachHost('start', hosts, async (host) => {
    const texts = corpus.texts('sentences').slice(0, 100);
    const contenders = [...MODELS, ...ALL_PEERS, 'empty'].filter((contender) => runsOn(host.platform, contender));
    const starts = new Map(contenders.map((contender) => [contender, [] as Start[]]));
    for (let round = 0; round < ROUNDS.isogloss; round++) {
      for (const [contender, results] of starts) {
        if (round >= (ROUNDS[contender] ?? USUAL_ROUNDS)) continue;
        results.push((await host.run({ start: await host.url(contender), texts })) as Start);
      }
    }
    const typical = (contender: string, key: keyof Start) => median((starts.get(contender) ?? []).map((s) => s[key]));
    const rows = contenders.map((contender) => [
      contender === 'empty' ? 'An empty module' : displayName(contender),
      figure(typical(contender, 'milliseconds')),
      ratio(typical(contender, 'milliseconds') / typical('cld3', 'milliseconds')),
      figure(typical(contender, 'bytes') / 1e6),
    ]);
    return [['Detector', 'First answer, ms', 'Beside cld3-asm', 'Memory added, MB'], ...rows];
  });
