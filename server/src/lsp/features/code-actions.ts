import {
  CodeActionKind,
  Command,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Change } from '../../core';
import { COMMANDS } from '../../protocol/editor';
import type { Session } from '../session';
import type { Snapshot } from '../snapshot';
import type { Supports } from '../supports';
import { canApply, workspaceEditOf } from '../workspace-edit';
import { diagnosticOf } from './diagnostic';
import { FIX_ALL, offersAt, type Offer } from './offers';
import { outdated, stopIfCancelled, type Provider } from './provider';

/** Run by the server, for a client that knows commands but not code actions. */
const APPLY_OFFER = 'agentsmd.applyOffer';

/** Enough to find an offer again, so that the server keeps nothing between listing it and applying it. */
interface Ticket {
  readonly params: CodeActionParams;
  readonly version: number | null;
  readonly index: number;
  readonly title: string;
}

/** The protocol cannot say "save in another encoding", so the extension does that itself. */
const reencodes = ({ operations }: Change) => operations?.some(({ kind }) => kind === 'encode') ?? false;

export const codeActions: Provider = (session) => {
  const { connection, supports } = session;
  if (!supports.actionLiterals && !supports.applyEdit) return {};

  connection.onCodeAction(async ({ textDocument, range, context }, token) => {
    const checked = await session.check(textDocument.uri);
    stopIfCancelled(token);
    if (!checked) return null;
    const { snapshot } = checked;
    const params = { textDocument, range, context };
    const version = snapshot.versionOf();
    return offersAt(checked, params).flatMap<CodeAction | Command>((offer, index, offers) => {
      const { kind, change, group } = offer;
      // The extension has a picker for the sections, which would otherwise crowd out every other action.
      if (group && supports.ourCommands) {
        const isFirst = offers.find((one) => one.group === group) === offer;
        return isFirst ? { title: group, kind, command: Command.create(group, COMMANDS.addSection) } : [];
      }
      if (reencodes(change) ? !supports.ourCommands : !canApply(change, supports)) return [];
      const ticket: Ticket = { params, version, index, title: change.title };
      return supports.actionLiterals
        ? actionOf(offer, ticket, snapshot, supports)
        : Command.create(change.title, APPLY_OFFER, ticket);
    });
  });

  if (!supports.actionLiterals) {
    connection.onExecuteCommand(async ({ arguments: [ticket] = [] }) => {
      await connection.workspace.applyEdit(await redeem(session, ticket as Ticket));
    });
    return { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_OFFER] } };
  }

  connection.onCodeActionResolve(async (action) =>
    action.data ? { ...action, edit: await redeem(session, action.data as Ticket) } : action,
  );
  const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.Refactor, CodeActionKind.Source, FIX_ALL];
  return { codeActionProvider: { codeActionKinds, resolveProvider: supports.lazyActions } };
};

function actionOf(offer: Offer, ticket: Ticket, snapshot: Snapshot, supports: Supports): CodeAction {
  const { kind, change, finding, isPreferred } = offer;
  const action = {
    title: change.title,
    kind,
    ...(finding && { diagnostics: [diagnosticOf(finding, snapshot, supports)] }),
    ...(isPreferred && supports.preferredActions && { isPreferred }),
  };
  if (reencodes(change))
    return { ...action, command: Command.create(change.title, COMMANDS.saveAsUtf8, snapshot.uriOf()) };
  // The actions that are on offer at every place in a file are built only when one is picked.
  if (supports.lazyActions && !finding) return { ...action, data: ticket };
  return { ...action, edit: workspaceEditOf(snapshot, change, supports) };
}

async function redeem(session: Session, { params, version, index, title }: Ticket): Promise<WorkspaceEdit> {
  const checked = await session.check(params.textDocument.uri);
  const change = checked?.snapshot.versionOf() === version && offersAt(checked, params)[index]?.change;
  if (!change || change.title !== title) throw outdated();
  return workspaceEditOf(checked.snapshot, change, session.supports);
}
