import type { Panel } from '#shared/commands/contexts';
import { service } from '../core/extending';
import { CommandButton } from '../ui/buttons';
import { Spare } from '../ui/Toolbar';
import type { Zoomable } from './painter';

/** The canvases that zoom commands can act on. */
export const viewsOf = service(() => new Map<Panel, Zoomable>());

export const ZoomButtons = () => (
  <Spare rank={2}>
    <CommandButton id="zoomOut" panel="sheet" />
    <CommandButton id="zoomIn" panel="sheet" />
    <CommandButton id="zoomToFit" panel="sheet" />
  </Spare>
);
