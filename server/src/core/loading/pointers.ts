const MAX_POINTER_LENGTH = 400;

/** True for a text so short that, if it names another file, it only points there. */
export const onlyPoints = (text: string, name: string): boolean =>
  text.trim().length <= MAX_POINTER_LENGTH && text.includes(name);
