// Runs before `npm start` and `npm test`, so that either works on a fresh clone. It can use no dependency.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/tsx')) execSync('npm ci', { stdio: 'inherit' });
