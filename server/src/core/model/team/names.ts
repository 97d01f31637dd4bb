const SEPARATOR_OR_ACCENT = /[^\p{L}\p{N}]/gu;

/** Equal for names that differ only in case, accents and separators: `tech-lead` and Tech Lead. */
export const foldName = (name: string): string =>
  name.toLowerCase().normalize('NFD').replace(SEPARATOR_OR_ACCENT, '').normalize('NFC');
