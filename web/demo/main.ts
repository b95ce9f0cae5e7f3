import { startCompare } from './compare/view.ts';
import { startDetect } from './detect/view.ts';
import { startLabel } from './label/view.ts';
import { addressOf } from './page/assets.ts';
import { byId } from './page/dom.ts';
import { ignoreStrayDrops } from './page/files.ts';
import { startRouter } from './page/router.ts';
import { startTeach } from './teach/view.ts';

ignoreStrayDrops();
startRouter({ detect: startDetect, compare: startCompare, teach: startTeach, label: startLabel });

addressOf('credits.txt').then((address) => {
  byId<HTMLAnchorElement>('credits').href = address;
});
