// What relinking comes to, for the window and for `keyreel relink`.
import { artistKeyOf, bakedAgain } from '../animation/baked';
import { moveArtistRects } from '../animation/cells';
import type { Animation } from '../animation/model';
import { rectOf, type Point, type Rect } from '../basics/geometry';
import { groupBy } from '../basics/group-by';
import { rectKey, type Link } from '../sheet/relink/result';
import type { Relinked } from '../sheet/requests';
import { framesOnArt, withArtistKey, type ArtFrame } from './followed-art';
import type { ProjectAnimation } from './project';

/** A keyframe whose art has changed. */
export interface Lost<User extends ProjectAnimation = ProjectAnimation> {
  readonly user: User;
  readonly keyframe: ArtFrame;
  /** The image that it was placed on, if that is at hand. */
  readonly before?: string;
}

/** What became of its art. */
export interface Finding<User extends ProjectAnimation = ProjectAnimation> extends Lost<User> {
  readonly before: string;
  readonly link: Link;
  /** The key colour that its animation needs on the new sheet. */
  readonly key?: string;
}

/** Looks for the art on the new sheet, wherever that runs. */
type Search = (request: { from: string; key?: string; frames: Rect[]; others: Rect[] }) => Promise<Relinked>;

const groupOf = ({ before, user }: Lost): string => `${artistKeyOf(user.animation)} ${before}`;
const questionOf = (lost: Lost): string => `${rectKey(lost.keyframe)} ${groupOf(lost)}`;

/** Where art has gone on one version of a sheet. Each rectangle is sought once. */
export class Searches {
  private readonly answers = new Map<string, Pick<Finding, 'link' | 'key'>>();

  unsought = (lost: readonly Lost[]): Lost[] =>
    lost.filter((each) => each.before !== undefined && !this.answers.has(questionOf(each)));

  /** `users` are all the animations on the sheet. */
  async seek(lost: readonly Lost[], users: readonly ProjectAnimation[], search: Search): Promise<void> {
    const others = users.flatMap(({ animation }) => framesOnArt(animation).map(rectOf));
    for (const [group, members] of groupBy(this.unsought(lost), groupOf)) {
      const [first] = members;
      const [from, key] = [first?.before ?? '', first && artistKeyOf(first.user.animation)];
      const found = await search({
        from,
        key,
        frames: members.map(({ keyframe }) => rectOf(keyframe)),
        others,
      });
      for (const link of found.links)
        this.answers.set(`${rectKey(link.from)} ${group}`, { link, key: found.key });
    }
  }

  findingsFor<User extends ProjectAnimation>(lost: readonly Lost<User>[]): Finding<User>[] {
    return lost.flatMap((each) => {
      const [answer, { before }] = [this.answers.get(questionOf(each)), each];
      return answer && before ? { ...each, ...answer, before } : [];
    });
  }
}

export const stays = ({ status }: Link): boolean => status === 'doubtful' || status === 'missing';

const liesElsewhere = (link: Link): boolean =>
  'to' in link && (link.to.x !== link.from.x || link.to.y !== link.from.y);

export const moves = (link: Link): boolean => !stays(link) && liesElsewhere(link);

/** Whether its animation has to change: to follow the art or its new background, or to be baked from the new art. */
export const needsUpdate = ({ link, key, user: { animation } }: Finding): boolean =>
  moves(link) ||
  key !== artistKeyOf(animation) ||
  (!stays(link) && animation.bakedFrom !== undefined && !animation.isBakeDue);

/** Art that was only repainted in its place needs no word. */
export const isRepainted = (finding: Finding): boolean => !stays(finding.link) && !needsUpdate(finding);

/** Where the art of a keyframe that stays may be. */
export const closestArt = (link: Link): Point | undefined =>
  link.status === 'doubtful' && link.doubt !== 'blank' ? link.to : undefined;

/** The finding, with the closest art taken to be the right one. */
export function withClosestArt<Each extends Finding>(finding: Each): Each {
  const to = closestArt(finding.link);
  return to ? { ...finding, link: { from: finding.link.from, status: 'redrawn', to } } : finding;
}

/** The animation with the keyframes moved whose art was found. Doubtful and missing ones stay. */
export function relinked(animation: Animation, findings: readonly Finding[]): Animation {
  const [first] = findings;
  if (!first) return animation;
  const placements = findings.flatMap(({ keyframe: { id }, link }) =>
    moves(link) && 'to' in link ? { id, rect: { ...link.from, ...link.to }, shift: { x: 0, y: 0 } } : [],
  );
  const moved = withArtistKey(moveArtistRects(animation, placements), first.key);
  return findings.some(needsUpdate) ? bakedAgain(moved) : moved;
}
