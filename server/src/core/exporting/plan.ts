import type { Model } from '../analysis';
import { replace, type Change } from '../editing';
import { groupBy } from '../graph';
import {
  AGENT_FORMATS,
  fieldIn,
  foldName,
  labelOf,
  textIn,
  type AgentFormat,
  type Definition,
} from '../team';
import {
  AGENT_TOOLS,
  agentToolOf,
  foldersUpFrom,
  inFolder,
  nameOf,
  type AgentTool,
  type Workspace,
} from '../workspace';
import { membersOf, type Member } from './members';
import { BUTTON_LABEL, descriptionOf, promptOf } from './prompt';
import { generatedIn, isUntouched, newFile, regenerate, type Content, type Generated } from './regenerate';

export interface ExportOptions {
  readonly tools: readonly AgentTool[];
  /** The names of all who are to be read-only. If absent, an earlier answer holds, or else the roster. */
  readonly readOnly?: readonly string[];
}

/** A file has no text where it does not exist. */
export interface ExportedFile {
  readonly path: string;
  readonly agent: string;
  readonly before?: string;
  readonly after?: string;
}

export function effectOn({ before, after }: ExportedFile): 'created' | 'updated' | 'deleted' {
  if (after === undefined) return 'deleted';
  return before === undefined ? 'created' : 'updated';
}

export interface ExportPlan extends Change {
  readonly agents: readonly { readonly name: string; readonly isReadOnly: boolean }[];
  /** Those that change. */
  readonly files: readonly ExportedFile[];
  /** Files that are behind and cannot be brought up to date, each in a sentence with its cause. */
  readonly conflicts: readonly string[];
  /** What was left out or left alone. */
  readonly notes: readonly string[];
}

/** The files of one tool that were exported from a roster. Its folder is listed, since git may ignore it. */
function generatedFrom(
  { path: source, team }: Model,
  workspace: Workspace,
  format: AgentFormat,
): Generated[] {
  const inItsFolder = [...workspace.entries(format.folder).keys()].map((name) =>
    inFolder(format.folder, name),
  );
  const moved = team.surroundings.custom.files.filter(({ exportedAs }) => exportedAs).map(({ path }) => path);
  return [...new Set([...inItsFolder, ...moved])]
    .filter(
      (path) =>
        agentToolOf(path) === format.tool &&
        workspace.realPath(path) === path &&
        path.startsWith(format.folder),
    )
    .flatMap((path) => generatedIn(format, path, workspace.read(path)?.text ?? '') ?? [])
    .filter(({ stamp }) => stamp.from === source);
}

/** Where an agent's file is or will be, and the name that it goes by there. */
interface Place {
  readonly path: string;
  readonly name: string;
  readonly generated?: Generated;
  /** There is a file already, and not from this export. */
  readonly isTaken?: boolean;
}

function placesOf(
  members: readonly Member[],
  workspace: Workspace,
  format: AgentFormat,
  files: readonly Generated[],
) {
  const nameIn = ({ header }: Generated) => textIn(fieldIn(header, 'name'));
  const [byOrigin, byName] = [
    groupBy(files, ({ stamp }) => stamp.agent),
    groupBy(files, (one) => foldName(nameIn(one))),
  ];
  const onRoster = new Set(members.map(({ agent }) => agent.name));
  // Letter case does not tell two files apart on every disk.
  const present = new Set([...workspace.entries(format.folder).keys()].map((name) => name.toLowerCase()));
  const placeOf = ({ agent, slug }: Member): Place => {
    const path = inFolder(format.folder, slug + format.extension);
    // After a rename, the stamp still has the old name.
    const renamed = [
      ...(byName.get(foldName(agent.name)) ?? []),
      ...files.filter((one) => one.path === path),
    ];
    const generated =
      byOrigin.get(agent.name)?.[0] ?? renamed.find(({ stamp }) => !onRoster.has(stamp.agent));
    if (generated) return { path: generated.path, name: nameIn(generated) || agent.name, generated };
    const own = agent.declarations.find((one) => agentToolOf(one.path) === format.tool);
    if (own) return { path: own.path, name: own.name, isTaken: true };
    return { path, name: agent.name, isTaken: present.has(nameOf(path)) };
  };
  return new Map(members.map((member) => [member.agent.name, placeOf(member)]));
}

/** One button for each receiver that has a file. What any agent may do, and an escalation, stay in the prompt. */
function buttonsOf({ agent, outgoing }: Member, places: ReadonlyMap<string, Place>): Definition['handoffs'] {
  const own = outgoing.filter(({ from, kind }) => from === agent.name && kind === 'handoff');
  return [...groupBy(own, ({ to }) => to)].flatMap(([to, handoffs]) => {
    const [place, what] = [places.get(to), [...new Set(handoffs.map(labelOf).filter(Boolean))].join('; ')];
    if (!place) return [];
    const prompt = `Take over from ${agent.name}${what ? `: ${what}` : '.'}`;
    return {
      label: BUTTON_LABEL + to,
      agent: place.generated?.stamp.agent === place.name ? to : place.name,
      prompt,
    };
  });
}

function contentOf(
  member: Member,
  choice: boolean | undefined,
  source: string,
  format: AgentFormat,
  places: ReadonlyMap<string, Place>,
): Content {
  const { agent, slug, model } = member;
  const isReadOnly = choice ?? member.isReadOnly;
  const handoffs = buttonsOf(member, places);
  const isOrchestrator = agent.kind === 'orchestrator';
  const description = descriptionOf(member);
  const fields = format.fieldsFor({
    name: agent.name,
    slug,
    description,
    model,
    isReadOnly,
    isOrchestrator,
    handoffs,
  });
  return {
    origin: {
      agent: agent.name,
      from: source,
      ...(isReadOnly !== member.isReadOnly && { readOnly: isReadOnly }),
    },
    fields,
    prompt: promptOf({ ...member, isReadOnly }, source, format.tool === 'copilot'),
  };
}

type Outcome = { file: ExportedFile } | { conflict: string } | { note: string };

function* write(
  format: AgentFormat,
  { path, generated, isTaken }: Place,
  content: Content,
): Iterable<Outcome> {
  const { agent } = content.origin;
  if (isTaken) {
    yield { note: `${path} was not written by this export, and is left alone.` };
    return;
  }
  if (!generated) {
    yield { file: { path, agent, after: newFile(format, content) } };
    return;
  }
  const { flaw } = generated.header;
  if (flaw) {
    yield { conflict: `${path} cannot be updated: ${flaw.cause}.` };
    return;
  }
  const result = regenerate(format, generated, content);
  if (!result) {
    yield {
      conflict: `${path} is behind, but its generated part was edited. Move your text below that part, and delete what stands between its two comments.`,
    };
    return;
  }
  for (const key of result.kept)
    yield { note: `${path} keeps its own "${key}", which differs from the roster's.` };
  if (result.text !== generated.fileText)
    yield { file: { path, agent, before: generated.fileText, after: result.text } };
}

function retire(format: AgentFormat, file: Generated): Outcome {
  const {
    path,
    fileText: before,
    stamp: { agent },
  } = file;
  if (isUntouched(format, file)) return { file: { path, agent, before } };
  return {
    conflict: `${path} is for "${agent}", who has left the roster. It has text of your own: delete the file, or only its first comment to keep it.`,
  };
}

function readState(model: Model, workspace: Workspace) {
  const generated = new Map(
    AGENT_TOOLS.map((tool) => [tool, generatedFrom(model, workspace, AGENT_FORMATS[tool])]),
  );
  const answers = new Map(
    [...generated.values()]
      .flat()
      .flatMap(({ stamp }) => (stamp.readOnly === undefined ? [] : [[stamp.agent, stamp.readOnly]])),
  );
  return { ...membersOf(model), generated, answers };
}

/** What to offer before an export: the tools that it was last made for, and who is read-only so far. */
export function exportChoices(model: Model, workspace: Workspace) {
  const { members, generated, answers } = readState(model, workspace);
  return {
    tools: AGENT_TOOLS.toSorted().map((tool) => {
      const { title, folder } = AGENT_FORMATS[tool];
      return { tool, title, folder, isExported: (generated.get(tool) ?? []).length > 0 };
    }),
    agents: members.map(({ agent: { name, description }, isReadOnly }) => ({
      name,
      description,
      isReadOnly: answers.get(name) ?? isReadOnly,
    })),
  };
}

/** The files go to the root of the repository, where the tools look for them. */
export function planExport(
  model: Model,
  workspace: Workspace,
  { tools, readOnly }: ExportOptions,
): ExportPlan {
  const { members, guesses, generated, answers } = readState(model, workspace);
  const choiceFor = ({ agent: { name } }: Member) => readOnly?.includes(name) ?? answers.get(name);
  function* exportFor(tool: AgentTool): Iterable<Outcome> {
    const [format, files] = [AGENT_FORMATS[tool], generated.get(tool) ?? []];
    const obstacle = foldersUpFrom(format.folder).find(
      (one) => one && (workspace.isSymlink(one) || workspace.kindOf(one) === 'file'),
    );
    if (obstacle) {
      yield {
        conflict: `Nothing is written for ${format.title}: ${obstacle} is a symlink or a file.`,
      };
      return;
    }
    const places = placesOf(members, workspace, format, files);
    for (const member of members) {
      const place = places.get(member.agent.name);
      if (place)
        yield* write(format, place, contentOf(member, choiceFor(member), model.path, format, places));
    }
    const inUse = new Set([...places.values()].map(({ path }) => path));
    for (const file of files) if (!inUse.has(file.path)) yield retire(format, file);
  }

  const outcomes = members.length ? [...new Set(tools)].flatMap((tool) => [...exportFor(tool)]) : [];
  const files = outcomes.flatMap((one) => ('file' in one ? one.file : []));
  const guessed = `${guesses === 1 ? '1 guessed handoff was' : `${guesses} guessed handoffs were`} left out. Write a handoff as an arrow to have it exported.`;
  return {
    ...changeOf(files),
    agents: members.map((member) => ({
      name: member.agent.name,
      isReadOnly: choiceFor(member) ?? member.isReadOnly,
    })),
    files,
    conflicts: outcomes.flatMap((one) => ('conflict' in one ? one.conflict : [])),
    notes: [...outcomes.flatMap((one) => ('note' in one ? one.note : [])), ...(guesses ? [guessed] : [])],
  };
}

const changeOf = (files: readonly ExportedFile[]): Change => ({
  title: 'Create agent files',
  edits: files.flatMap(({ path, before, after }) =>
    before === undefined || after === undefined
      ? []
      : { ...replace({ start: 0, end: before.length }, after), path },
  ),
  operations: files.flatMap(({ path, before, after }) => {
    if (after === undefined) return { kind: 'delete', path } as const;
    return before === undefined ? ({ kind: 'create', path, text: after } as const) : [];
  }),
});
