import type { SecretLintCoreResultMessage } from '@secretlint/types';
import { mayHoldSecret, SECRET_KINDS, shortRuleId, type Secret, type SecretScanner } from '../core';
import { isPlaceholderLogin, isPlaceholderToken } from './secret-placeholders';

const LOGIN = /^([\w+:]+:\/\/)([^:/\s]+):([^@/\s]+)@([\w.-]*)/;

export const scanSecrets: SecretScanner = async (text) => {
  if (!mayHoldSecret(text)) return [];
  const found = (await runSecretlint(text)).flatMap((message) => secretOf(message, text) ?? []);
  return mergeOverlaps(found);
};

/** Its messages quote the secret, so none of them may leave this file. */
async function runSecretlint(text: string): Promise<SecretLintCoreResultMessage[]> {
  const [{ lintSource }, preset] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ]);
  const rules = preset.rules
    .filter((rule) => shortRuleId(rule.meta.id) in SECRET_KINDS)
    .map((rule) => ({ id: shortRuleId(rule.meta.id), rule, options: { enableIDScanRule: true } }));
  const { messages } = await lintSource({
    source: { content: text, filePath: 'AGENTS.md', ext: '.md', contentType: 'text' },
    options: { config: { rules }, noPhysicFilePath: true },
  });
  return messages.filter((message) => message.messageId !== 'AWSAccountID');
}

/** Narrows a match to the part that is secret. Nothing if that is a placeholder. */
function secretOf({ ruleId, range, data }: SecretLintCoreResultMessage, text: string): Secret | undefined {
  // The range of an AWS secret key starts at its label and stops short of its end, so go by the quoted value.
  const [quoted] = Object.values<unknown>(data ?? {});
  const value = typeof quoted === 'string' ? quoted : text.slice(...range);
  const start = text.indexOf(value, range[0]);
  const part = (offset: number, length: number): Secret => ({
    kind: SECRET_KINDS[ruleId]?.name ?? 'credential',
    span: { start: start + offset, end: start + offset + length },
  });

  const [login, scheme = '', user = '', password = '', host = ''] = LOGIN.exec(value) ?? [];
  if (login) {
    if (isPlaceholderLogin({ user, password, host })) return undefined;
    return part(`${scheme}${user}:`.length, password.length);
  }
  // A real key is long enough to hold any word or run by chance, and its rule has checked its first bytes.
  return ruleId !== 'privatekey' && isPlaceholderToken(value) ? undefined : part(0, value.length);
}

/** A token that is also the password in a URL is one secret. */
function mergeOverlaps(secrets: readonly Secret[]): Secret[] {
  const merged: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.span.start - b.span.start)) {
    const last = merged.at(-1);
    if (!last || last.span.end <= secret.span.start) merged.push(secret);
    else if (last.span.end <= secret.span.end)
      merged.splice(-1, 1, { kind: secret.kind, span: { start: last.span.start, end: secret.span.end } });
  }
  return merged;
}
