import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const [SCRIPT, STYLES, FONT] = ['dist/webview.js', 'dist/webview.css', 'dist/codicon.ttf'];
const ICON_RULE = /\.codicon-([\w-]+):before\{content:"\\([\da-f]+)"\}/g;

/** Keeps only the icons whose whole names stand in the panel's script, so a name must not be put together. */
export async function trimIcons(): Promise<void> {
  const script = readFileSync(SCRIPT, 'utf8');
  let glyphs = '';
  const styles = readFileSync(STYLES, 'utf8').replace(ICON_RULE, (rule, name: string, code: string) => {
    if (!script.includes(`"${name}"`)) return '';
    glyphs += String.fromCodePoint(parseInt(code, 16));
    return rule;
  });
  writeFileSync(STYLES, styles);
  writeFileSync(FONT, await subsetFont(readFileSync(FONT), glyphs));
}
