/** Proof that a command is stale: its script was defined when its line was written, and is not now. */
import { manifestsOf, type Manifest, type Script } from '../../manifests';
import { MemoryFileSystem, Workspace } from '../../workspace';
import type { ScriptCitation } from '../read';
import {
  foldersOfCommand,
  manifestsAround,
  manifestsFor,
  nameIn,
  runnerOf,
  saysWhere,
  scriptsRunBy,
} from '../resolve/commands';
import type { Fate } from './fate';
import { whenWritten, type Past } from './past';

export interface GoneScript {
  /** The file that defined it. */
  readonly path: string;
  readonly fate: Fate;
}

/** What a script runs, without the name at the head of a target or a recipe. */
const workOf = ({ name, body, path }: Script) =>
  (path.endsWith('.json') || !body.replace(/^@/, '').startsWith(name) ? body : body.replace(name, '')).trim();

export function goneScriptOf(past: Past, command: ScriptCitation): GoneScript | undefined {
  // If the folder that it runs in is gone, that is reported, and is all there is to correct.
  if (!foldersOfCommand(past.resolver, command).length) return undefined;
  const isDefinedElsewhere = scriptsRunBy(past.resolver, command).length > 0;
  for (const { commit, resolver } of whenWritten(past, command)) {
    const near = manifestsAround(resolver, command).flatMap(
      (one) => one.scripts.get(nameIn(one, command)) ?? [],
    );
    const [script] = near.length || isDefinedElsewhere ? near : scriptsRunBy(resolver, command);
    const fate = script && fateOfScript(past, command, script, commit);
    if (fate) return { path: script.path, fate };
  }
  return undefined;
}

/** Nothing if its file still defines it, so that it is the command's way there that has changed. */
function fateOfScript(past: Past, command: ScriptCitation, script: Script, since: string): Fate | undefined {
  const { path, name } = script;
  const manifests = manifestsFor(past.resolver, command);
  const now = manifests.at(path);
  const versions = past.history.versions(path, since);
  if (now.scripts.has(name) || !versions) return undefined;
  const read = (bytes: Uint8Array | string = '') =>
    manifestsOf(new Workspace(new MemoryFileSystem({ [path]: bytes })))[runnerOf(command.tool)].at(path);

  // In a file that is included under a prefix, its name is the last part alone.
  const ownName = (manifest: Manifest) =>
    [...manifest.scripts.keys()].find((one) => name === one || name.endsWith(`::${one}`));
  const lastWith = versions.findIndex(({ bytes }) => ownName(read(bytes)));
  const before = lastWith < 0 ? undefined : read(versions[lastWith]?.bytes);
  const commit = (lastWith < 0 ? versions.at(-1) : versions[lastWith - 1])?.commit;

  const works = [script, before?.scripts.get(name) ?? script].map(workOf).filter((work) => /\w/.test(work));
  const reachable = saysWhere(command) ? manifestsAround(past.resolver, command) : [now];
  const heirs = reachable
    .flatMap(({ scripts }) => [...scripts.values()])
    .filter((one) => works.includes(workOf(one)));
  const then = before ?? past.history.workspaceAt(since);
  const older = then instanceof Workspace ? manifestsOf(then)[runnerOf(command.tool)].at(path) : then;
  const newHeirs = heirs.filter((one) => !older?.scripts.has(one.name));
  const [heir, rival] = newHeirs.length ? newHeirs : heirs;
  return { from: name, to: rival ? undefined : heir?.name, commit };
}
