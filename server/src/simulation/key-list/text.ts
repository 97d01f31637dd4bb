/** A list's file, decoded. */
export interface ListText {
  readonly text: string;
  /** It is not UTF-8 and no encoding was named, so it was read as Windows-1252. */
  readonly isGuessed: boolean;
}

/** Keys are hashed as UTF-8, so a key that was read in the wrong encoding lands on the wrong node. */
export function encodingNote({ text, isGuessed }: ListText): string | undefined {
  if (isGuessed)
    return 'The list is not UTF-8, and was read as Windows-1252. If it is in another encoding, its keys will be misplaced.';
  return text.includes('\ufffd')
    ? 'Some bytes of the list are not valid in its encoding, and those keys will be misplaced.'
    : undefined;
}
