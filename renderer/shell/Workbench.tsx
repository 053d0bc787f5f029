import { Film } from 'lucide-react';
import { useEditorState, useTranslate } from '../editor/context';
import { Inspector } from '../inspector/Inspector';
import { Library } from '../library/Library';
import { FrameOrSheet } from '../marks/FrameOrSheet';
import { PreviewPanel } from '../preview/PreviewPanel';
import { ProblemsPanel } from '../problems/ProblemsPanel';
import { SheetPanel } from '../sheet/SheetPanel';
import { TimelinePanel } from '../timeline/TimelinePanel';
import { CommandButton } from '../ui/buttons';
import { EmptyState } from '../ui/EmptyState';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { Divider, Pane, Split } from '../ui/Split';
import { ConflictBanner } from './ConflictBanner';
import { StatusBar } from './StatusBar';
import { Tabs } from './Tabs';

const PlaytestPanel = loadedLater(() => import('../playtest/PlaytestPanel'));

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
