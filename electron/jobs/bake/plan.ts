// Which product each animation is baked into, who else moves there, and what the designer must be told of that.
import { dirname } from 'node:path';
import { isOnProduct, withCutouts } from '#shared/animation/baked';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { groupBy } from '#shared/basics/group-by';
import { fileNameOf } from '#shared/basics/paths';
import type { BakeNotice } from '#shared/editing/after-bake';
import { loadNotice, type Company } from '#shared/project/one-sheet';
import type { LoadedFile } from '#shared/project/project';
import { companyOnDisk } from '../../files/game/company';
import type { Games } from '../../files/game/games';
import { sourceOf, type Member } from './neighbours';
import type { Product } from './product-file';
import { Products, type Rules } from './products';

export interface Plan {
  readonly product: Product;
  /** They get new cells. */
  readonly members: Member[];
  /** They keep their rectangles, which the product's old art fills. */
  readonly followers: Member[];
  readonly notices: BakeNotice[];
}

/** Adds to `due` the others that must be baked too. */
export async function planProducts(
  games: Games,
  due: Set<Member>,
  all: readonly Member[],
  rules: Rules,
): Promise<Plan[]> {
  const products = new Products(rules, new Set([...due].map(sourceOf)));
  const plans = new Map<Product, Plan>();
  for (const members of groupBy(
    [...due],
    (each) => `${sourceOf(each)}\0${foundSheet(each)?.path}`,
  ).values()) {
    const [first] = members;
    if (!first) continue;
    const [source = '', present, wasBaked] = [
      sourceOf(first),
      foundSheet(first)?.path,
      isOnProduct(first.animation),
    ];
    const originals = members.map((member) => ({ ...member, path: member.from ?? member.path }));
    const company = await companyOnDisk(games, present ?? source, originals);
    const { product, warning } = await products.choose({
      source,
      present,
      isOnProduct: wasBaked,
      shared: productsBeside(first, all),
      keepsOldArt: company?.keepsOldArt ?? false,
      showsOldArt: members.some(({ animation }) => animation.keyframes.some(({ cutout }) => !cutout)),
    });
    const isNew = !plans.has(product) && product.revision === undefined;
    const plan = plans.get(product) ?? { product, members: [], followers: [], notices: [] };
    plans.set(product, plan);
    plan.members.push(...members);

    if (warning && isNew) plan.notices.push({ message: warning, severity: 'warning', about: 'sheet' });
    // A run that names its folder prints its files.
    const params = { image: fileNameOf(product.path), old: fileNameOf(present ?? source) };
    const isLeft = wasBaked && present && present !== product.path;
    if (!rules.folder && isLeft)
      plan.notices.push({ message: { key: 'bake.painted', params }, severity: 'warning', about: 'sheet' });
    else if (!rules.folder && isNew && !company)
      plan.notices.push({ message: { key: 'bake.made', params }, severity: 'info', about: 'sheet' });
    if (!company || !present || (wasBaked && !isNew)) continue;

    const followers = followersAmong(all, members, company).filter(
      (member) => !due.has(member) && foundSheet(member)?.path === present,
    );
    for (const member of followers) {
      member.animation = withCutouts(member.animation);
      // A product that was there already may have no old art, or an older version of it.
      if (!isNew) due.add(member);
      (isNew ? plan.followers : plan.members).push(member);
    }
    if (isNew || followers.length > 0) {
      const uses = await games.usesIn(await games.around(dirname(first.path)));
      plan.notices.push({
        message: loadNotice(product.path, present, uses),
        severity: 'warning',
        about: 'code',
      });
    }
  }
  return [...plans.values()];
}

/** A product's name and record may be those of a source that has since been renamed or replaced. */
function productsBeside(member: Member, all: readonly Member[]): string[] {
  const isBeside = (other: Member) =>
    dirname(other.realPath) === dirname(member.realPath) && sourceOf(other) === sourceOf(member);
  return all.flatMap(
    (other) => (isOnProduct(other.animation) && isBeside(other) && foundSheet(other)?.path) || [],
  );
}

/** Only those beside the files that are written: a copy that goes elsewhere leaves its character alone. */
function followersAmong(
  all: readonly Member[],
  written: readonly Member[],
  { followers }: Company<LoadedFile>,
): Member[] {
  const folders = new Set(written.map(({ realPath }) => dirname(realPath)));
  const paths = new Set(followers.map(({ path }) => path));
  return all.filter(({ realPath }) => paths.has(realPath) && folders.has(dirname(realPath)));
}
