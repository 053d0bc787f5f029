import { SLOTS } from '../core/slots';
import { Guarded } from '../ui/Guarded';
import { AllIn, TopOf, useIsFilled } from '../ui/slots';
import { Divider, Pane, Split } from '../ui/Split';
import { StatusBar } from './StatusBar';

/** Lays out the slots. A pane's `id` is stored with its size in the settings. */
export function Workbench() {
  return (
    <>
      <Split id="rows" isStacked>
        <Pane id="panels" minSize={240}>
          <Split id="columns">
            <Pane id="library" defaultSize={216} minSize={160} maxSize="40%" collapsible>
              <AllIn slot={SLOTS.left} />
            </Pane>
            <Divider />
            <Pane id="document" minSize={280}>
              <DocumentArea />
            </Pane>
            <Divider />
            <Pane id="side" defaultSize={280} minSize={232} maxSize="50%">
              <Split id="side" isStacked>
                <Pane id="preview" defaultSize="42%" minSize={120}>
                  <TopOf slot={SLOTS.upperRight} />
                </Pane>
                <Divider />
                <Pane id="inspector" minSize={80}>
                  <TopOf slot={SLOTS.lowerRight} />
                </Pane>
              </Split>
            </Pane>
          </Split>
        </Pane>
        <Divider />
        <Pane id="timeline" defaultSize={144} minSize={128} maxSize="50%">
          <AllIn slot={SLOTS.bottom} />
        </Pane>
      </Split>
      <Guarded>
        <AllIn slot={SLOTS.belowBottom} />
      </Guarded>
      <StatusBar />
    </>
  );
}

function DocumentArea() {
  const hasLowerPane = useIsFilled(SLOTS.belowCentre);
  return (
    <Split id="document" isStacked>
      <Pane id="sheet" minSize={140}>
        <AllIn slot={SLOTS.aboveCentre} />
        <Guarded>
          <TopOf slot={SLOTS.centre} />
        </Guarded>
      </Pane>
      {hasLowerPane && (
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
