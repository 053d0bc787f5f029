import { mkdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '#shared/basics/limits';
import { character, squaresSheet } from '../../e2e/support/samples';
import { animationWith, silence, sound, tone } from '../../e2e/support/sounds';
import { keyreel, problemsIn, scratch } from '../cli/console.fixture';
import { eventHandlers } from '../desktop/event-handlers';
import { Access } from './access';
import { Games } from './game/games';
import { measureAudio } from './sound-structure';

const lookUp = (path, value) => new Games().soundOf(path('hero/walk.xml'), value);
const causeOf = async (content) => (await lookUp(scratch({ 'hero/a.wav': content }), 'a.wav')).cause?.key;

describe('a sound’s path', () => {
  it.each([
    ['sounds/step.wav', 'hero/sounds/step.wav'],
    ['Sounds\\STEP.WAV', 'hero/sounds/step.wav'],
    ['Audio/boom.wav', 'Audio/boom.wav'],
    ['step', 'hero/sounds/step.wav'],
    ['boom', 'Audio/boom.wav'],
  ])('%s leads to %s', async (value, file) => {
    const path = scratch({ 'hero/sounds/step.wav': silence(), 'Audio/boom.wav': silence() });
    expect(await lookUp(path, value)).toMatchObject({ status: 'found', path: path(file) });
  });

  it('is not followed when it looks like the network, though it would lead to a file here', async () => {
    const path = scratch({ 'hero/a.wav': silence() });
    expect((await lookUp(path, `/${path('hero/a.wav')}`)).cause.key).toBe('fault.soundOnNetwork');
  });

  it('gives the window audio, and nothing of any other file', async () => {
    const path = scratch({
      'a.wav': silence(),
      'text.wav': 'my notes',
      'notes.txt': 'my notes',
      'b.wav': silence(),
    });
    symlinkSync(path('notes.txt'), path('link.wav'));
    mkdirSync(path('folder.wav'));
    const access = new Access();
    access.allowFolder(path());
    const { lookUpSounds, readSound } = eventHandlers({ access });
    const values = ['a.wav', 'text.wav', 'link.wav', 'folder.wav', 'notes.txt'];
    const found = await lookUpSounds({ folder: path(), values });
    expect(found.map(({ status }) => status)).toEqual([
      'found',
      'unusable',
      'unusable',
      'missing',
      'missing',
    ]);
    expect(await readSound({ path: path('a.wav') })).toEqual(silence());
    for (const name of [...values.slice(1), 'b.wav'])
      await expect(readSound({ path: path(name) })).rejects.toThrow('fault.notOpened');
    await access.open(path('text.wav'));
    await expect(readSound({ path: path('text.wav') })).rejects.toThrow('fault.notSound');
  });
});

describe('audio', () => {
  it.each([
    ['wav', []],
    ['wav', ['-c:a', 'pcm_f32le', '-ac', '6', '-ar', '96000']],
    ['ogg', ['-ac', '2']],
    ['opus', []],
    ['mp3', ['-ac', '2']],
    ['mp3', ['-ar', '8000', '-id3v2_version', '0']],
    ['mp3', ['-ar', '22050', '-q:a', '5']],
  ])('of %s %j is measured at no less than its length, and not much more', (codec, options) => {
    const { samples, rate } = measureAudio(tone(codec, 2, ...options));
    expect(samples / rate).toBeGreaterThanOrEqual(2);
    expect(samples / rate).toBeLessThan(2.4);
  });

  const footed = Buffer.from('ID3\x04\0\x10\0\0\0\x01.3DI\x04\0\x10\0\0\0\x01', 'latin1');

  it.each([
    ['a WAV of 24 bits with a title', () => tone('wav', 1, '-c:a', 'pcm_s24le', '-metadata', 'title=Step')],
    ['a WAV with no samples', () => silence(0)],
    ['an MP3 whose tag has a footer', () => Buffer.concat([footed, tone('mp3', 1, '-id3v2_version', '0')])],
  ])('is also %s', async (_, content) => {
    expect((await lookUp(scratch({ 'hero/A.WAV': content() }), 'A.WAV')).status).toBe('found');
  });

  it.each([
    ['an image', () => squaresSheet()],
    ['text behind an ID3 tag', () => 'ID3\x03\0\0\0\0\0\0 and then my notes'],
    ['UTF-16 text', () => Buffer.from('\ufeffmy notes, and more of them', 'utf16le')],
    ['a WAV that is cut off in its header', () => silence().subarray(0, 30)],
    ['a compressed WAV', () => tone('wav', 1, '-c:a', 'adpcm_ms')],
    ['two Ogg streams in a row', () => Buffer.concat([tone('ogg', 1), tone('ogg', 1)])],
  ])('is not %s', async (_, content) => {
    expect(await causeOf(content())).toBe('fault.notSound');
  });

  it('is refused when a small file would decode to too much', async () => {
    expect(await causeOf(silence(3000 * 340, 3000))).toBeUndefined();
    expect(await causeOf(silence(3000 * 360, 3000))).toBe('fault.soundTooLong');
    expect(await causeOf(tone('mp3', 360, '-ar', '8000'))).toBe('fault.soundTooLong');
  });

  it('is refused by its size before its content is looked at', async () => {
    const path = scratch({ 'hero/a.wav': 'no audio' });
    truncateSync(path('hero/a.wav'), LIMITS.soundMegabytes * 2 ** 20 + 1);
    expect((await lookUp(path, 'a.wav')).cause.key).toBe('fault.fileTooLarge');
  });
});

describe('the console', () => {
  const effect = (value, more = '') => `<Event Name="effect" Value="${value}" ${more}/>`;
  const feet = '<Point Name="feet" X="1" Y="2"/>';

  it('lists what is named and is not there, by its line, and warns of it when it plays', async () => {
    const path = scratch({
      ...character(),
      'text.wav': 'my notes',
      'attack.xml': animationWith(
        {
          1: [sound('gone.wav'), sound('text.wav')],
          3: [effect('gone.xml'), effect('idle.xml', 'Point="tip"'), '<Cancel Into="kick"/>'],
        },
        { name: 'Attack' },
      ),
    });
    const { problems } = (await keyreel('check', path(), '--json')).json();
    expect(problems.map(({ code, line }) => `${line} ${code}`)).toEqual([
      '3 missing-sound',
      '4 missing-sound',
      '8 missing-effect',
      '9 missing-point',
      '10 missing-move',
    ]);
    const played = await keyreel('play', path(), '--updates', '1');
    expect(played.code).toBe(0);
    expect(played.err.match(/Keyframe \d/g)).toHaveLength(5);
  });

  it('finds no fault in a game’s own ids, or in what is there', async () => {
    const path = scratch({
      ...character(),
      'a.wav': silence(),
      'fx/dust.xml': animationWith({}, { name: 'Dust' }),
      'attack.xml': animationWith(
        {
          1: [sound('swing'), sound('event:/hero/swing'), sound('a.wav'), effect('flash')],
          2: [feet, effect('FX\\dust.xml', 'Point="feet"')],
          3: ['<Cancel Into="Attack"/>', '<Cancel Into="jump"/>', '<Cancel/>'],
        },
        { name: 'Attack' },
      ),
    });
    expect(await problemsIn(path())).toEqual([]);
  });

  it('keeps sounds and effects named in a copy, an export and a steadied folder', async () => {
    const path = scratch({
      'hero/sheet.png': squaresSheet(),
      'hero/sounds/a.wav': silence(),
      'hero/dust.xml': animationWith({}, { name: 'Dust' }),
      'hero/walk.xml': animationWith({ 1: [sound('sounds/a.wav'), sound('a'), effect('dust.xml')] }),
    });
    const valuesIn = (name) =>
      [...readFileSync(path(name), 'utf8').matchAll(/Value="(.*?)"/g)].map(([, value]) => value);
    await keyreel('edit', path('hero/walk.xml'), '--name', 'Copy', '--out', path('copy.xml'));
    expect(valuesIn('copy.xml')).toEqual(['hero/sounds/a.wav', 'a', 'hero/dust.xml']);
    await keyreel('export', path('hero/walk.xml'), '--format', 'sheet', '--out', path('one'));
    expect(valuesIn('one/walk.xml')).toEqual(['../hero/sounds/a.wav', 'a', '../hero/dust.xml']);
    await keyreel('export', path('hero'), '--format', 'sheet', '--out', path('all'));
    expect(valuesIn('all/walk.xml')).toEqual(['../hero/sounds/a.wav', 'a', 'dust.xml']);
    await keyreel('steady', path('hero/walk.xml'), path('hero/dust.xml'), '--out', path('still'));
    expect(valuesIn('still/walk.xml')).toEqual(['../hero/sounds/a.wav', 'a', 'dust.xml']);
  });
});
