import { Film } from 'lucide-react';
import { useEditorState, useTranslate } from '../core/hooks';
import { Inspector } from '../features/inspector/Inspector';
import { Library } from '../features/library/Library';
import { FrameOrSheet } from '../features/marks/FrameOrSheet';
import { PreviewPanel } from '../features/preview/PreviewPanel';
import { ProblemsPanel } from '../features/problems/ProblemsPanel';
import { SheetPanel } from '../features/sheet/SheetPanel';
import { TimelinePanel } from '../features/timeline/TimelinePanel';
import { CommandButton } from '../ui/buttons';
import { EmptyState } from '../ui/EmptyState';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { Divider, Pane, Split } from '../ui/Split';
import { ConflictBanner } from '../features/documents/ConflictBanner';
import { StatusBar } from './StatusBar';
import { Tabs } from '../features/documents/Tabs';

const PlaytestPanel = loadedLater(() => import('../features/playtest/PlaytestPanel'));

export function Workbench() {
  const hasDocument = useEditorState(({ activeId }) => activeId !== undefined);
  const playsAlone = useEditorState(({ playtest }) => playtest === 'alone');
  if (playsAlone) {
    return (
      <main className="workbench">
        <PlaytestPanel />
      </main>
    );
  }
  return (
    <main className="workbench">
      <Split id="rows" isStacked>
        <Pane id="panels" minSize={240}>
          <Split id="columns">
            <Pane id="library" defaultSize={216} minSize={160} maxSize="40%" collapsible>
              <Library />
            </Pane>
            <Divider />
            <Pane id="document" minSize={280}>
              <DocumentArea hasDocument={hasDocument} />
            </Pane>
            <Divider />
            <Pane id="side" defaultSize={280} minSize={232} maxSize="50%">
              <Split id="side" isStacked>
                <Pane id="preview" defaultSize="42%" minSize={120}>
                  <PreviewPanel />
                </Pane>
                <Divider />
                <Pane id="inspector" minSize={80}>
                  {hasDocument && <Inspector />}
                </Pane>
              </Split>
            </Pane>
          </Split>
        </Pane>
        <Divider />
        <Pane id="timeline" defaultSize={144} minSize={128} maxSize="50%">
          <TimelinePanel />
        </Pane>
      </Split>
      <StatusBar />
    </main>
  );
}

function DocumentArea({ hasDocument }: { hasDocument: boolean }) {
  const t = useTranslate();
  const showsProblems = useEditorState(({ preferences }) => preferences.showProblems);
  const showsPlaytest = useEditorState(({ playtest }) => playtest !== undefined);
  return (
    <Split id="document" isStacked>
      <Pane id="sheet" minSize={140}>
        <Tabs />
        <ConflictBanner />
        <Guarded>
          {showsPlaytest ? (
            <PlaytestPanel />
          ) : hasDocument ? (
            <FrameOrSheet>
              <SheetPanel />
            </FrameOrSheet>
          ) : (
            <div className="stage">
              <EmptyState icon={Film} title={t('library.pickTitle')} body={t('library.pickBody')}>
                <CommandButton id="new" look="primary" />
                <CommandButton id="open" look="text" />
              </EmptyState>
            </div>
          )}
        </Guarded>
      </Pane>
      {showsProblems && (
        <>
          <Divider />
          <Pane id="problems" defaultSize={160} minSize={80}>
            <ProblemsPanel />
          </Pane>
        </>
      )}
    </Split>
  );
}
