import { TriangleAlert, Wrench } from 'lucide-react';
import { hasPlainFix } from '#shared/animation/problems/problem';
import { filesWith, fixEverywhere, isConvertible } from '../../animation/fixing';
import type { Feature } from '../../core/feature';
import { togglePreference } from '../../core/handler';
import { SLOTS } from '../../core/slots';
import { ProblemCount } from './ProblemCount';
import { ProblemsPanel } from './ProblemsPanel';

/** The list of what would go wrong in the game, and its fixes. */
export const problemsFeature = {
  commands: {
    showProblems: { icon: TriangleAlert, ...togglePreference('showProblems') },
    fixProblems: {
      icon: Wrench,
      run: (editor) => fixEverywhere(editor, 'command.fixProblems', hasPlainFix),
      isEnabled: (state) => filesWith(state, hasPlainFix).length > 0,
    },
    convertAll: {
      run: (editor) => fixEverywhere(editor, 'command.convertAll', isConvertible),
      isEnabled: (state) => filesWith(state, isConvertible).length > 0,
    },
  },
  panels: [
    {
      slot: SLOTS.belowCentre,
      component: ProblemsPanel,
      shows: ({ preferences }) => preferences.showProblems,
    },
    { slot: SLOTS.statusBar, component: ProblemCount, order: -1 },
  ],
} satisfies Feature;
