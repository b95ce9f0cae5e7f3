import { startDetect } from './detect/view.ts';
import { addressOf } from './page/assets.ts';
import { byId } from './page/dom.ts';
import { startRouter } from './page/router.ts';

startRouter({ detect: startDetect });

addressOf('credits.txt').then((address) => {
  byId<HTMLAnchorElement>('credits').href = address;
});
