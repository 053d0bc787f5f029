// One page that needs no other file, and holds no script.
import { colorOfName } from '../../animation/marks-defaults';
import { durationOf, type Animation, type Keyframe } from '../../animation/model';
import type { Problem } from '../../animation/problems/problem';
import type { Translate } from '../../locales/translator';
import { filmOf, type Art } from './film';
import { markup, Markup } from './markup';
import { STYLE } from './style';

export interface ReviewClip {
  readonly title: string;
  readonly file: string;
  /** Undefined for a file that cannot be read. */
  readonly animation?: Animation;
  readonly art?: Art;
  /** Its game knows pivots. */
  readonly byPivots?: boolean;
  readonly gameDuration: number;
  readonly problems: readonly Problem[];
}

export interface Review {
  readonly title: string;
  readonly characters: readonly {
    readonly name: string;
    readonly folder: string;
    readonly clips: readonly ReviewClip[];
  }[];
  /** Problems that are of no animation. */
  readonly elsewhere: readonly { readonly name: string; readonly problems: readonly Problem[] }[];
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const problemList = (problems: readonly Problem[], t: Translate, file?: string): Markup =>
  markup`<ul class="problems">${problems.map(
    ({ severity, message, line }) =>
      markup`<li class="${severity}"><b>${t(`severity.${severity}`)}</b> ${t(message)} <small>${file ? `${file}:${line}` : t('review.line', { line })}</small></li>`,
  )}</ul>`;

function card(
  { title, file, animation, art, byPivots, gameDuration, problems }: ReviewClip,
  id: string,
  t: Translate,
): Markup {
  const film = animation && art && filmOf(animation, art, id, byPivots);
  const facts = animation && [
    t('library.summary', {
      count: animation.keyframes.length,
      length: durationOf(animation.keyframes).toFixed(2),
    }),
    t('game.length', { length: gameDuration.toFixed(2), unit: t('unit.seconds') }),
    t(animation.loop ? 'review.loops' : 'review.once'),
  ];
  const frames = animation?.keyframes.map(
    (keyframe, index) =>
      markup`<li>${film?.stills[index]}<span>${index + 1} · ${Number((keyframe.time * 1000).toFixed(1))} ${t('unit.milliseconds')}</span>${labelsOf(keyframe)}</li>`,
  );
  return markup`<article>
<div class="player">${film?.player}</div>
<div class="about"><h3>${title}</h3>
<p>${[file, animation && animation.name !== title && `Name="${animation.name}"`].filter(Boolean).join(' · ')}</p>
<p>${facts?.join(' · ')}</p>
<ol class="frames">${frames}</ol>
${problems.length > 0 && problemList(problems, t)}</div>
</article>
`;
}

const labelsOf = ({ boxes = [], points = [], events = [] }: Keyframe): Markup[] => [
  ...[...boxes, ...points].map(
    ({ name }) => markup`<span class="mark"><i style="background:${colorOfName(name)}"></i>${name}</span>`,
  ),
  ...events.map(
    ({ name, value }) => markup`<span class="event">⚑ ${value ? `${name}: ${value}` : name}</span>`,
  ),
];

export function writeReview(
  { title, characters, elsewhere }: Review,
  t: Translate,
  languageTag: string,
): string {
  const clips = characters.flatMap((character) => character.clips);
  const count = [...clips, ...elsewhere].reduce((sum, { problems }) => sum + problems.length, 0);
  const sections = characters.map(
    ({ name, folder, clips: own }, at) => markup`<section id="c${at}">
<h2>${name} <small>${folder}</small></h2>
${own.map((clip, index) => card(clip, `c${at}-${index}`, t))}</section>
`,
  );
  return markup`<!doctype html>
<html lang="${languageTag}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<header>
<h1>${title}</h1>
<p>${t('library.animations', { count: clips.length })} · ${count > 0 ? t('problems.count', { count }) : t('problems.none')}</p>
<label><input type="checkbox" id="paused"> ${t('sheet.pause')}</label>
<label><input type="checkbox" id="marked" checked> ${t('marks.title')}</label>
</header>
<nav>${characters.map(({ name }, at) => markup`<a href="#c${at}">${name}</a>`)}</nav>
<main>
${elsewhere.map(({ name, problems }) => problemList(problems, t, name))}${sections}</main>
</html>
`.text;
}
