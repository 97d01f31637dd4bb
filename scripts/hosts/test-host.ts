import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { installInCodeServer, profileFlags } from './code-server';
import { findChromium, findCodeServer, hasDisplay } from './programs';

/** A real editor that tests can run in. */
export interface TestHost {
  readonly name: string;
  /** Takes VS Code's command-line flags. */
  readonly executable: string;
  install(profile: string, vsix: string): unknown;
}

export const wantsDesktop = hasDisplay && process.env.AGENTSMD_TEST_HOST !== 'code-server';

/** Desktop VS Code where there is a screen and it can be downloaded; otherwise code-server. */
export async function findTestHost(scratch: string): Promise<TestHost> {
  if (wantsDesktop) {
    try {
      return {
        name: 'desktop VS Code',
        executable: await downloadAndUnzipVSCode(),
        install: (profile, vsix) => runVSCodeCommand([...profileFlags(profile), '--install-extension', vsix]),
      };
    } catch (error) {
      console.error(`Desktop VS Code could not be downloaded: ${String(error)}`);
    }
  }
  findChromium();
  findCodeServer();
  const executable = path.join(scratch, 'launcher');
  const script = '#!/bin/sh\nexec node --require tsx/cjs scripts/hosts/code-server-launcher.ts "$@"\n';
  writeFileSync(executable, script, { mode: 0o755 });
  return { name: 'code-server', executable, install: installInCodeServer };
}
