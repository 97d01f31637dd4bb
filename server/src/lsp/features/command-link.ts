/** A link that runs one of the extension's commands. VS Code decodes the argument twice. */
export const commandLink = (command: string, argument: string): string =>
  `command:${command}?${encodeURIComponent(encodeURIComponent(JSON.stringify([argument])))}`;
