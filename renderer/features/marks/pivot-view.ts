// Where a pose is moved by its pivot, the frame view holds the pivot still, so that it is the pose that is seen to move.
import type { Frame } from '#shared/animation/model';
import { anchorOf, extentOf } from '#shared/animation/placement';
import { grown, sameRect, union, type Point, type Rect } from '#shared/basics/geometry';
import { activeDocument, activeKeyframes } from '../../animation/active';
import type { Camera } from '../../canvas/camera';
import type { EditorState } from '../../core/state';

/** The share of the poses' size that they may be moved by before the view has to change. */
const SLACK = 1 / 6;

export class PivotView {
  /** `room` is counted from the pivot. */
  private held: { documentId?: string; pivot: Point; room: Rect } | undefined;

  constructor(private readonly camera: Camera) {}

  /** What the camera is to show, counted from the frame's top left. It does not zoom during a drag. */
  around(frame: Frame, state: EditorState): Rect {
    const held = this.held?.documentId === state.activeId ? this.held : undefined;
    const [pivot, extent] = [anchorOf(frame), extentOf(activeKeyframes(state))];
    const stays = held && (activeDocument(state)?.draft || sameRect(union(held.room, extent), held.room));
    const room = stays
      ? held.room
      : grown(extent, Math.ceil(extent.width * SLACK), Math.ceil(extent.height * SLACK));
    if (held) this.camera.follow({ x: pivot.x - held.pivot.x, y: pivot.y - held.pivot.y });
    this.held = { documentId: state.activeId, pivot, room };
    return { ...room, x: room.x + pivot.x, y: room.y + pivot.y };
  }

  forget(): void {
    this.held = undefined;
  }
}
