import { groupBy } from '#shared/basics/group-by';
import type { Startup } from '#shared/bridge';
import { homeOf, type CommandId } from '#shared/commands/catalog';
import { contexts, type Context } from './contexts';
import type { Editor } from './editor';
import type { Handler, Handlers } from './handler';
import type { Slot, SlotContent } from './slots';

/** All that the rest of the window knows of a feature. */
export interface Feature {
  /** What its commands do, each in the context that the catalog gives it. */
  readonly commands?: Handlers;
  /** When its contexts hold, and what commands do there instead. */
  readonly contexts?: readonly Context[];
  readonly panels?: readonly (SlotContent & { readonly slot: Slot })[];
  /** Runs once, before any file is opened. */
  start?(editor: Editor, startup: Startup): void;
}

export function install(editor: Editor, feature: Feature, startup: Startup): void {
  const commands = Object.entries(feature.commands ?? {}) as [CommandId, Handler][];
  for (const [id, atHome] of groupBy(commands, ([command]) => homeOf(command)))
    contexts.add(editor, { id, commands: Object.fromEntries(atHome) });
  for (const context of feature.contexts ?? []) contexts.add(editor, context);
  for (const { slot, ...content } of feature.panels ?? []) slot.add(editor, content);
  feature.start?.(editor, startup);
}
