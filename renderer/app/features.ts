import type { CommandId, CommandIn } from '#shared/commands/catalog';
import type { Feature } from '../core/feature';
import type { Handler } from '../core/handler';
import { consoleFeature } from '../features/console';
import { directionsFeature } from '../features/directions';
import { documentsFeature } from '../features/documents';
import { exportFeature } from '../features/export';
import { gameFeature } from '../features/game';
import { helpFeature } from '../features/help';
import { importFeature } from '../features/import';
import { inspectorFeature } from '../features/inspector';
import { keyframesFeature } from '../features/keyframes';
import { libraryFeature } from '../features/library';
import { markNamesFeature } from '../features/mark-names';
import { marksFeature } from '../features/marks';
import { playtestFeature } from '../features/playtest';
import { previewFeature } from '../features/preview';
import { problemsFeature } from '../features/problems';
import { relinkFeature } from '../features/relink';
import { sheetFeature } from '../features/sheet';
import { sliceFeature } from '../features/slice';
import { steadyFeature } from '../features/steady';
import { timelineFeature } from '../features/timeline';
import { useInGameFeature } from '../features/use-in-game';
import { viewFeature } from '../features/view';
import { welcomeFeature } from '../features/welcome';

const LIST = [
  documentsFeature,
  libraryFeature,
  keyframesFeature,
  sheetFeature,
  timelineFeature,
  previewFeature,
  directionsFeature,
  inspectorFeature,
  marksFeature,
  problemsFeature,
  gameFeature,
  markNamesFeature,
  sliceFeature,
  steadyFeature,
  relinkFeature,
  playtestFeature,
  importFeature,
  exportFeature,
  useInGameFeature,
  viewFeature,
  helpFeature,
  welcomeFeature,
  consoleFeature,
] as const;

type Handled<Each> = Each extends { commands: object } ? keyof Each['commands'] : never;

/** The commands of a view that is loaded later are handled by that: see `ViewContext`. */
type Unhandled = Exclude<CommandId, Handled<(typeof LIST)[number]> | CommandIn<'slicer' | 'playing'>>;

/** While a command has no handler this does not compile, and the error names it. */
export const FEATURES: readonly Feature[] & Record<Unhandled, Handler> = LIST;
