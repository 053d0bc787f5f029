import * as Icon from 'lucide-react';

export const MARK_ICONS = {
  frameView: Icon.Scan,
  pivotTool: Icon.Crosshair,
  boxTool: Icon.Square,
  pointTool: Icon.CircleDot,
  pivotAtBottom: Icon.Crosshair,
  addBox: Icon.Square,
  addPoint: Icon.CircleDot,
  addEvent: Icon.Flag,
  editMark: Icon.Pencil,
  copyMarksToNext: Icon.ArrowRightFromLine,
  copyMarksToAll: Icon.GalleryHorizontalEnd,
  showMarks: Icon.Eye,
};
