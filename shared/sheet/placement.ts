// What steadying and relinking come to, as plain data, and how an animation takes it.
export { moveArtistRects as applyPlacements, type Placement } from '../animation/cells';
