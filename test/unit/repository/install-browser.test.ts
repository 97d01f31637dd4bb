import assert from 'node:assert/strict';
import { installBrowser } from '../../../scripts/hosts/install-browser';

/** Sets up a made-up Debian, on which a command that matches `gives` brings a browser and one that matches `fails` fails. */
function setUp({ hasBrowser = false, isRoot = false, gives = /^$/, fails = /^$/ }) {
  const commands = [];
  const run = (words) => {
    const command = words.join(' ');
    commands.push(
      command.replace(/.*playwright.*/, 'playwright').replace(/env .*(update|install).*/, 'apt $1'),
    );
    hasBrowser ||= gives.test(command);
    return !fails.test(command);
  };
  installBrowser({
    isRoot,
    run,
    has: (program) => program === 'apt-get',
    hasChromium: () => hasBrowser,
    say() {},
  });
  return commands;
}

describe("the tests' browser", () => {
  it('is the one on the machine', () => assert.deepEqual(setUp({ hasBrowser: true }), []));

  it("is otherwise Playwright's", () => assert.deepEqual(setUp({ gives: /playwright/ }), ['playwright']));

  it("is otherwise the system's, with sudo only where it is needed", () => {
    const closed = { fails: /playwright/, gives: /apt-get.*install/ };
    assert.deepEqual(setUp({ ...closed, isRoot: true }), ['playwright', 'true', 'apt update', 'apt install']);
    assert.deepEqual(setUp(closed).slice(1), ['sudo -n true', 'sudo -n apt update', 'sudo -n apt install']);
  });

  it('is otherwise asked for, with the causes', () => {
    assert.throws(
      () => setUp({ fails: /playwright|sudo/ }),
      /download failed, and apt-get needs a password\.\n.*Set CHROMIUM/,
    );
    assert.throws(
      () => setUp({ isRoot: true, fails: /update/ }),
      /does not start here, and ".*update" failed/,
    );
  });
});
