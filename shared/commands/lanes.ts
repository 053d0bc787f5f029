import type { Command } from './catalog';

const stretch = (key: string): Command => ({ keys: [key], inText: 'nothing', repeats: true });

/** The commands for the spans in the timeline's lanes. */
export const LANE_COMMANDS = {
  addHitBox: { keys: ['H'] },
  addHurtBox: { keys: ['Shift+H'] },
  allowCancel: {},
  nextSpan: { keys: ['Shift+L'] },
  startSpanEarlier: stretch('Alt+Shift+ArrowLeft'),
  startSpanLater: stretch('Alt+Shift+ArrowRight'),
  endSpanEarlier: stretch('Alt+ArrowLeft'),
  endSpanLater: stretch('Alt+ArrowRight'),
} as const satisfies Record<string, Command>;
