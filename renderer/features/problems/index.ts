import { TriangleAlert, Wrench } from 'lucide-react';
import { hasPlainFix } from '#shared/animation/problems/problem';
import { filesWith, fixEverywhere, isConvertible } from '../../animation/fixing';
import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { isFolded, setOpen } from '../../ui/folding';
import { loadedLater } from '../../ui/loaded-later';
import { ProblemCount } from './ProblemCount';

const isInSight = (state: EditorState) => state.preferences.showProblems && !isFolded(state, 'problems');

/** The list of what would go wrong in the game, and its fixes. */
export const problemsFeature = {
  commands: {
    showProblems: {
      icon: TriangleAlert,
      run(editor) {
        const showProblems = !isInSight(editor.state);
        editor.prefer({ showProblems });
        setOpen(editor, 'problems', showProblems);
      },
      isChecked: isInSight,
    },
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
      component: loadedLater(() => import('./ProblemsPanel')),
      shows: ({ preferences }) => preferences.showProblems,
    },
    { slot: SLOTS.statusBar, component: ProblemCount, order: -1 },
  ],
} satisfies Feature;
