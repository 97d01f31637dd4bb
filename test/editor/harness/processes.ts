import { execFileSync } from 'node:child_process';

const LIST =
  process.platform === 'win32'
    ? [
        'powershell',
        ['-Command', 'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.CommandLine)" }'],
      ]
    : ['ps', ['-Awwo', 'pid=,args=']];

/** The ids of the language servers that this extension host has started. */
export const serverIds = () =>
  execFileSync(...LIST, { encoding: 'utf8' })
    .split(/\r?\n/)
    .filter(
      (line) => /agentsmd.*server\.js/.test(line) && line.trim().endsWith(`--clientProcessId=${process.pid}`),
    )
    .map((line) => parseInt(line));
