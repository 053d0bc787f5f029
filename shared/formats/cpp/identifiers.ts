// From any name to C++ in plain ASCII, which every compiler reads alike in every code page.
import CRC32 from 'crc-32';
import { groupBy } from '../../basics/group-by';

const HANGUL = {
  first: 0xac00,
  initials: 'g,kk,n,d,tt,r,m,b,pp,s,ss,,j,jj,ch,k,t,p,h'.split(','),
  vowels: 'a,ae,ya,yae,eo,e,yeo,ye,o,wa,wae,oe,yo,u,wo,we,wi,yu,eu,ui,i'.split(','),
  finals: ',k,k,k,n,n,n,t,l,k,m,l,l,l,p,l,m,p,p,t,t,ng,t,t,k,t,p,t'.split(','),
};

function romanized(syllable: string): string {
  const { first, initials, vowels, finals } = HANGUL;
  const number = syllable.charCodeAt(0) - first;
  const opening = Math.floor(number / finals.length);
  return [
    initials[Math.floor(opening / vowels.length)],
    vowels[opening % vowels.length],
    finals[number % finals.length],
  ].join('');
}

const codeOf = (character: string): string => `U${character.codePointAt(0)?.toString(16).toUpperCase()}`;

/** Accents are dropped, Korean is spelt in Latin letters, and any other letter gives its Unicode number. */
function wordsOf(name: string): string[] {
  const latin = name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .replace(/[가-힣]/g, romanized);
  const words = latin.match(/(?:[A-Z]+(?![a-z])|[A-Z]?[a-z]+)\d*|\d+|[\p{L}\p{N}]/gu) ?? [...name];
  return words.map((word) => (/^[a-z\d]/i.test(word) ? word.toLowerCase() : codeOf(word)));
}

const plainConstantOf = (name: string): string =>
  wordsOf(name).reduce(
    (start, word) =>
      start + (/\d$/.test(start) && /^\d/.test(word) ? '_' : '') + word.replace(/^./, (a) => a.toUpperCase()),
    'k',
  );

interface Rights {
  /** Identifiers that are in use already. */
  readonly taken?: readonly string[];
  /** Names that keep their identifier whoever else wants it. */
  readonly first?: readonly string[];
}

/**
 * A constant for each name: `air attack` is `kAirAttack`. Names that would share one all get a mark made from their
 * own text. A new name may so make the game's code fail to compile, but never makes it mean another move.
 */
export function constantsOf(names: Iterable<string>, { taken = [], first = [] }: Rights = {}) {
  const all = [...new Set(names)].filter((name) => name !== '');
  const sharing = groupBy(all, plainConstantOf);
  return new Map(
    all.map((name) => {
      const plain = plainConstantOf(name);
      const isOwn = first.includes(name) || (sharing.get(plain)?.length === 1 && !taken.includes(plain));
      return [name, isOwn ? plain : `${plain}_x${(CRC32.str(name) >>> 0).toString(16)}`];
    }),
  );
}

const LONGEST_STEM = 60;

/** What stands for a character in the name of its header: `DarkKnight` is `dark_knight`. */
export const headerStemOf = (name: string): string =>
  wordsOf(name).join('_').toLowerCase().slice(0, LONGEST_STEM).replace(/_$/, '') || 'character';

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t
  class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype
  default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long
  mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
  reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this
  thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while
  xor xor_eq`;
const NAMESPACES = 'std detail keyreel tinyxml2';
/** Of compilers, the C library, windows.h, SDL and Qt. */
const MACROS = String.raw`linux unix sun mips sparc i386 errno stdin stdout stderr environ near far small hyper interface
  pascal cdecl (chx|cmb|ctl|edt|frm|grp|ico|lst|psh|rad|rct|scr|stc)\d+ s_(addr|host|imp|net) main emit signals slots
  forever foreach`;
const RESERVED = new RegExp(`^(${[KEYWORDS, NAMESPACES, MACROS].join(' ').replace(/\s+/g, '|')})$`);

export const namespaceOf = (stem: string): string =>
  /^\d/.test(stem) ? `_${stem}` : RESERVED.test(stem) ? `${stem}_` : stem;
