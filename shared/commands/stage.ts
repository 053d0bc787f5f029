import type { Command } from './catalog';

/** A binding of the same key wins. */
const onStage = (key: string) => ({ in: 'playing', keysIn: { stage: [key] } }) as const;

export const STAGE_COMMANDS = {
  pauseStage: onStage('P'),
  stepStage: { ...onStage('.'), repeats: true },
  restartStage: onStage('Home'),
  slowerStage: onStage('['),
  fasterStage: onStage(']'),
  record: onStage('R'),
  replay: onStage('L'),
  switchStageRule: onStage('G'),
  showStageMarks: onStage('B'),
  showOverlay: onStage('O'),
  showMoves: onStage('T'),
} as const satisfies Record<string, Command>;
