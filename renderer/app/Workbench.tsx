import { useEffect } from 'react';
import { HOME_PANEL } from '#shared/commands/contexts';
import { focusPanel, shownPanels } from '../core/focus';
import { useEditor, useEditorState } from '../core/hooks';
import { SLOTS } from '../core/slots';
import { FoldButton } from '../ui/FoldButton';
import { isFolded, placeOf, room } from '../ui/folding';
import { Guarded } from '../ui/Guarded';
import { FOLDS, isLow, sideWidthIn, timelineHeightsIn, WIDTHS, type Fold, type Place } from '../ui/room';
import { AllIn, TopOf, useIsFilled } from '../ui/slots';
import { Divider, Pane, Split } from '../ui/Split';
import { Drawer } from './Drawer';
import { StatusBar } from './StatusBar';

const DRAWERS = { left: ['library'], right: ['preview', 'inspector'], bottom: ['problems'] } as const;

const usePlace = (fold: Fold): Place => useEditorState((state) => placeOf(state, fold));

/** Lays out the slots. A pane's `id` is stored with its size in the settings. */
export function Workbench() {
  const hasTimeline = usePlace('timeline') === 'docked';
  const isTight = useEditorState((state) => isLow(room.of(state).size));
  const [least, most] = useEditorState((state) => timelineHeightsIn(room.of(state).size));
  useKeyboardInSight();
  return (
    <>
      <Split id="rows" isStacked>
        <Pane id="panels" minSize={isTight ? 120 : 240}>
          <Columns />
        </Pane>
        {hasTimeline && (
          <>
            <Divider />
            <Pane id="timeline" defaultSize={144} minSize={least} maxSize={most}>
              <AllIn slot={SLOTS.bottom} />
            </Pane>
          </>
        )}
      </Split>
      <Guarded>
        <AllIn slot={SLOTS.belowBottom} />
      </Guarded>
      <StatusBar />
    </>
  );
}

/** Keys must not act on a panel that has folded away. */
function useKeyboardInSight(): void {
  const editor = useEditor();
  const hidden = useEditorState((state) =>
    FOLDS.find((fold) => fold === state.focus && isFolded(state, fold)),
  );
  useEffect(() => {
    // A view that has just closed may have given the panel its room back.
    if (!hidden || !isFolded(editor.state, hidden)) return;
    const centre = shownPanels().includes('playtest') ? 'playtest' : 'sheet';
    focusPanel(editor, isFolded(editor.state, 'timeline') ? centre : HOME_PANEL);
  }, [editor, hidden]);
}

function Columns() {
  const [library, preview, inspector] = [usePlace('library'), usePlace('preview'), usePlace('inspector')];
  const side = preview === 'folded' ? inspector : preview;
  const sideWidth = useEditorState((state) => sideWidthIn(room.of(state).size));
  const folded = [library !== 'docked' && 'library', side !== 'docked' && 'side'].filter(Boolean);
  return (
    <div className="columns">
      <div className="rail left">
        <FoldButton fold="library" />
      </div>
      {library === 'drawer' && (
        <Drawer edge="left" folds={DRAWERS.left}>
          <AllIn slot={SLOTS.left} />
        </Drawer>
      )}
      <Split id="columns" without={folded.join()}>
        {library === 'docked' && (
          <>
            <Pane id="library" defaultSize={WIDTHS.library} minSize={160} maxSize="40%" collapsible>
              <AllIn slot={SLOTS.left} />
            </Pane>
            <Divider />
          </>
        )}
        <Pane id="document" minSize={WIDTHS.leastCentre}>
          <DocumentArea />
        </Pane>
        {side === 'docked' && (
          <>
            <Divider />
            <Pane
              id="side"
              defaultSize={sideWidth}
              minSize={232}
              maxSize={sideWidth < WIDTHS.side ? sideWidth : '50%'}
            >
              <Side />
            </Pane>
          </>
        )}
      </Split>
      {side === 'drawer' && (
        <Drawer edge="right" folds={DRAWERS.right}>
          <Side />
        </Drawer>
      )}
      <div className="rail right">
        <FoldButton fold="preview" />
        <FoldButton fold="inspector" />
      </div>
    </div>
  );
}

function Side() {
  const [hasPreview, hasInspector] = [usePlace('preview') !== 'folded', usePlace('inspector') !== 'folded'];
  return (
    <Split id="side" isStacked>
      {hasPreview && (
        <Pane id="preview" defaultSize="42%" minSize={120}>
          <TopOf slot={SLOTS.upperRight} />
        </Pane>
      )}
      {hasPreview && hasInspector && <Divider />}
      {hasInspector && (
        <Pane id="inspector" minSize={80}>
          <TopOf slot={SLOTS.lowerRight} />
        </Pane>
      )}
    </Split>
  );
}

function DocumentArea() {
  const hasLowerPane = useIsFilled(SLOTS.belowCentre);
  const place = usePlace('problems');
  return (
    <Split id="document" isStacked>
      <Pane id="sheet" minSize={236}>
        <AllIn slot={SLOTS.aboveCentre} />
        <Guarded>
          <TopOf slot={SLOTS.centre} />
        </Guarded>
        {hasLowerPane && place === 'drawer' && (
          <Drawer edge="bottom" folds={DRAWERS.bottom}>
            <AllIn slot={SLOTS.belowCentre} />
          </Drawer>
        )}
      </Pane>
      {hasLowerPane && place === 'docked' && (
        <>
          <Divider />
          <Pane id="problems" defaultSize={160} minSize={80}>
            <AllIn slot={SLOTS.belowCentre} />
          </Pane>
        </>
      )}
    </Split>
  );
}
