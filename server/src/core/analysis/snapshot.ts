import type { Config, ConfigProblem, Profile } from '../config';
import { profileOf } from '../config/profile';
import { readOutline, type Outline } from '../sections';
import { LineIndex, type Deadline } from '../syntax';
import { readTeam, type CustomTeam, type FileTeam } from '../team';
import type { FileRole, Secret, Source, Workspace } from '../workspace';
import type { Analysis, Project } from './analysis';
import type { ParsedFiles, Reading } from './parsed-files';
import { FileFlow } from './team/file-flow';

/** All that a snapshot follows from. While these stay the same, so does the snapshot. */
export interface Inputs {
  readonly path: string;
  /** Nothing if its name gives it none. */
  readonly role: FileRole | undefined;
  readonly source: Source;
  readonly secrets: readonly Secret[];
  readonly text: string;
  readonly config: Config;
  readonly configProblems: readonly ConfigProblem[];
  readonly parent: FileSnapshot | undefined;
  readonly customAgents: CustomTeam;
}

export interface Services {
  readonly workspace: Workspace;
  readonly project: Project;
  readonly parsed: ParsedFiles;
  readonly deadline: Deadline;
}

/** One version of a file. It parses its text on demand, and again if `ParsedFiles` has dropped the syntax. */
export class FileSnapshot implements Analysis {
  readonly path;
  readonly source;
  readonly secrets;
  readonly config;
  readonly configProblems;
  readonly extraTitles;
  readonly workspace;
  readonly project;
  readonly ancestors: readonly FileSnapshot[];
  readonly #services: Services;
  #profile: Profile | undefined;

  constructor(
    readonly inputs: Inputs,
    services: Services,
  ) {
    this.path = inputs.path;
    this.source = inputs.source;
    this.secrets = inputs.secrets;
    this.config = inputs.config;
    this.configProblems = inputs.configProblems;
    this.extraTitles = inputs.config.extraTitles;
    this.ancestors = inputs.parent ? [inputs.parent, ...inputs.parent.ancestors] : [];
    this.workspace = services.workspace;
    this.project = services.project;
    this.#services = services;
  }

  /** A file that nothing leads to is checked only when the user names it, and then stands for an AGENTS.md. */
  get role(): FileRole {
    return this.inputs.role ?? (this.project.files().includes(this.path) ? 'guidance' : 'instructions');
  }

  get text(): string {
    this.workspace.noteRead(this.path);
    return this.inputs.text;
  }

  get syntax() {
    return this.outline.syntax;
  }

  get placed() {
    return this.outline.placed;
  }

  get sections() {
    return this.outline.sections;
  }

  get lines(): LineIndex {
    const { text } = this;
    const reading = this.#services.parsed.of(this.path);
    return reading?.owner === this ? (reading.lines ??= new LineIndex(text)) : new LineIndex(text);
  }

  get profile(): Profile {
    this.workspace.noteRead(this.path);
    return (this.#profile ??= profileOf(this.outline, this.team, this.config.profile));
  }

  get team(): FileTeam {
    const { reading } = this;
    const { parent, customAgents } = this.inputs;
    return (reading.team ??= readTeam(reading.outline, {
      inherited: parent?.team,
      custom: customAgents,
      previous: reading.earlierTeam,
    }));
  }

  get flow(): FileFlow {
    const { reading } = this;
    reading.flow ??= new FileFlow(reading.outline, this.team, this.inputs.parent?.flow, reading.earlierFlow);
    return reading.flow;
  }

  private get outline(): Outline {
    this.workspace.noteRead(this.path);
    return this.reading.outline;
  }

  private get reading(): Reading {
    const known = this.#services.parsed.of(this.path);
    return known?.owner === this ? known : this.readAfter(known);
  }

  private readAfter(earlier: Reading | undefined): Reading {
    const { path, extraTitles } = this;
    const { text, role = 'instructions' } = this.inputs;
    const { parsed, deadline } = this.#services;
    const previous = earlier?.outline;
    const isSame =
      previous?.syntax.text === text &&
      previous.extraTitles === extraTitles &&
      !previous.syntax.isWorthRetrying;
    const reading: Reading = {
      owner: this,
      outline: isSame ? previous : readOutline(text, { path, role, extraTitles, deadline, previous }),
      earlierTeam: earlier?.team ?? earlier?.earlierTeam,
      earlierFlow: earlier?.flow ?? earlier?.earlierFlow,
    };
    parsed.keep(path, reading);
    return reading;
  }
}
