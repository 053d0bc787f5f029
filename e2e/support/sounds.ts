// Sounds, and animations that name them.
import { execFileSync } from 'node:child_process';
import { animationXml } from './samples';

const CODECS = {
  wav: ['-f', 'wav'],
  ogg: ['-c:a', 'libvorbis', '-f', 'ogg'],
  opus: ['-c:a', 'libopus', '-f', 'ogg'],
  mp3: ['-f', 'mp3'],
};

/** A tone as ffmpeg writes it. */
export const tone = (codec, seconds, ...options) =>
  execFileSync(
    'ffmpeg',
    ['-v', 'error', '-f', 'lavfi', '-i', `sine=duration=${seconds}`, ...options, ...CODECS[codec], '-'],
    { maxBuffer: 2 ** 26 },
  );

/** A silent WAV of 8 bits, for tests that need no ffmpeg. */
export function silence(samples = 800, rate = 8000) {
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....', 'latin1');
  for (const [at, value] of Object.entries({ 4: 36 + samples, 24: rate, 28: rate, 40: samples }))
    header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

export const sound = (value) => `<Event Name="sound" Value="${value}"/>`;

/** `children` has the elements of each keyframe that has any, by its number from 1. Each gets a line. */
export function animationWith(children, options?) {
  let number = 0;
  return animationXml(options).replace(/(<Keyframe .*)\/>/g, (whole, start) => {
    const lines = [children[++number] ?? []].flat().map((child) => `        ${child}\n`);
    return lines.length > 0 ? `${start}>\n${lines.join('')}    </Keyframe>` : whole;
  });
}
