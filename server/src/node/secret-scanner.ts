import type { SecretScanner } from '../core';

export const scanSecrets: SecretScanner = () => Promise.resolve([]);
