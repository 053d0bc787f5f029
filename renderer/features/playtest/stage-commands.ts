// What the stage itself can be told to do.
import { SPEEDS } from '../../animation/playback';
import type { Handler } from '../../core/handler';
import type { ViewContext } from '../../core/use-command';
import type { Session } from './session';

export const SLOW_MOTIONS = SPEEDS.filter((speed) => speed <= 1);

export function stageCommands(session: Session): ViewContext<'playing'> {
  const toggle = (
    flag: 'isPaused' | 'asAuthored' | 'showsBoxes' | 'showsOverlay' | 'showsMoves',
  ): Handler => ({
    run: () => session.set({ [flag]: !session.state[flag] }),
  });
  const changeSpeed = (by: 1 | -1): Handler => ({
    run() {
      const { speed } = session.state;
      session.set({ speed: SLOW_MOTIONS[SLOW_MOTIONS.indexOf(speed) + by] ?? speed });
    },
  });
  return {
    id: 'playing',
    commands: {
      pauseStage: toggle('isPaused'),
      stepStage: { run: () => session.stepOnce() },
      restartStage: { run: () => session.restart() },
      slowerStage: changeSpeed(-1),
      fasterStage: changeSpeed(1),
      record: { run: () => session.toggleRecording() },
      replay: { run: () => session.toggleReplay() },
      switchStageRule: toggle('asAuthored'),
      showStageMarks: toggle('showsBoxes'),
      showOverlay: toggle('showsOverlay'),
      showMoves: toggle('showsMoves'),
    },
  };
}
