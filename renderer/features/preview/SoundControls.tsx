import { playbackOf, transport } from '../../animation/playback';
import { speaking } from '../../animation/speaker';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';
import { hasSounds } from './preview-sounds';

/** Nothing, unless there is a sound. An animation that began to play by itself offers to be heard. */
export function SoundControls() {
  const editor = useEditor();
  const t = useTranslate();
  const isShown = useEditorState((state) => !speaking.of(state).isStageOpen && hasSounds(editor));
  const isSilent = useEditorState((state) => {
    const { isPlaying, isHeard } = transport.of(state);
    return isPlaying && !isHeard && !state.preferences.isMuted;
  });
  if (!isShown) return null;
  return (
    <div className="preview-sound">
      {isSilent && (
        <Button look="quiet" onClick={() => playbackOf(editor).letBeHeard()}>
          {t('sounds.listen')}
        </Button>
      )}
      <CommandButton id="mute" />
    </div>
  );
}
