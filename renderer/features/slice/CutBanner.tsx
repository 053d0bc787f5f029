import type { MessageKey } from '#shared/locales/message';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { cutterOf } from './cutter';
import { chosenCut, isCut } from './seen';
import { slicing } from './state';

/** The window has words of its own for these. */
const SAID_OTHERWISE: readonly MessageKey[] = ['sheet.unsure'];

/** Says why there is no cut, or why it may be wrong, and leads to the fields that change it. */
export function CutBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const { fault, reading, side, isChosen } = useEditorState((state) => {
    const { fault, reading, side } = slicing.of(state);
    return {
      fault,
      side,
      reading: isCut(state) ? reading : undefined,
      isChosen: chosenCut(state) !== undefined,
    };
  });
  const warnings = (reading?.warnings ?? []).filter(({ key }) => !SAID_OTHERWISE.includes(key));
  const messages = fault
    ? [fault]
    : reading?.unsure && !isChosen
      ? [{ key: 'slice.unsure' as const }]
      : warnings;
  if (messages.length === 0) return null;

  return (
    <Banner
      role={fault ? 'alert' : 'status'}
      icon={<SeverityIcon severity={fault ? 'error' : 'warning'} />}
      text={messages.map((message) => t(message)).join(' ')}
    >
      {fault?.key === 'fault.cancelled' ? (
        <Button onClick={() => cutterOf(editor).refresh()}>{t('app.tryAgain')}</Button>
      ) : (
        side !== 'cut' && (
          <Button onClick={() => slicing.set(editor, { side: 'cut' })}>{t('slice.changeCut')}</Button>
        )
      )}
    </Banner>
  );
}
