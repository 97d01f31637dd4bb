/** Installs the outside programs of `npm test` before it starts, so that a lack stops it at once and only once. */
import { installBrowser } from './hosts/install-browser';
import { checkObtainable, fail, findCodeServer, findNeovim } from './hosts/programs';
import { wantsDesktop } from './hosts/test-host';

try {
  checkObtainable(wantsDesktop ? ['nvim'] : ['nvim', 'code-server']);
  installBrowser();
  findNeovim();
  if (!wantsDesktop) findCodeServer();
} catch (error) {
  fail(error);
}
