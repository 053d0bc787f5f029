import { character, COLORS } from './support/samples';
import { animationWith, sound, tone } from './support/sounds';
import { expect, test } from './support/test';

/** Notes each voice that Web Audio starts and ends, and lets it play as ever. */
async function listenTo({ page }) {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.voices = [];
    AudioBufferSourceNode.prototype.start = function () {
      const isLoud = this.buffer.getChannelData(0).some((sample) => sample > 0.1);
      const voice = { seconds: Math.round(this.buffer.duration), isLoud, context: this.context };
      window.voices.push(voice);
      this.addEventListener('ended', () => (voice.hasEnded = true));
      start.call(this);
    };
  });
  const voices = () =>
    page.evaluate(() => window.voices.map(({ context, ...voice }) => ({ ...voice, state: context.state })));
  return {
    /** The lengths of the sounds that were heard, each once. */
    lengths: async () => {
      const heard = (await voices()).filter(({ isLoud, state }) => isLoud && state === 'running');
      return [...new Set(heard.map(({ seconds }) => seconds))].sort((a, b) => a - b);
    },
    started: async () => (await voices()).length,
    sounding: async () => (await voices()).filter(({ hasEnded }) => !hasEnded).length,
  };
}

test('WAV, OGG and MP3 are heard in the preview once asked for, until muted', async ({ files, start }) => {
  files.write({
    ...character(),
    'a.wav': tone('wav', 31),
    'b.ogg': tone('ogg', 32),
    'text.wav': 'These are my notes.',
    '../c.mp3': tone('mp3', 33),
    'walk.xml': animationWith({ 1: sound('a.wav'), 2: sound('b'), 3: sound('text.wav') }),
  });
  const editor = await start(['walk.xml']);
  const ear = await listenTo(editor);
  await expect(editor.button('Play with sound')).toBeVisible();
  for (const color of COLORS) await editor.whereIs('preview', color);
  expect(await ear.started()).toBe(0);

  const { middle } = await editor.whereIs('timeline', COLORS[3]);
  await editor.dropAt(middle, files.path('../c.mp3'));
  await expect.poll(ear.lengths).toEqual([31, 32, 33]);
  const read = (path) => window.keyreel.call('readSound', { path });
  expect(Object.keys(await editor.page.evaluate(read, files.path('text.wav')))).toEqual(['fault']);
  await editor.save();
  expect(files.read('walk.xml')).toMatch(/"96".*\s*<Event Name="sound" Value="c.mp3"/);

  expect(await ear.sounding()).toBeGreaterThan(0);
  await editor.button('Mute').click();
  await expect.poll(ear.sounding).toBe(0);
  const started = await ear.started();
  await editor.press('Home', '.');
  await editor.settle();
  expect(await ear.started()).toBe(started);

  await editor.quit();
  await expect((await start()).button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the stage plays a move’s sound and its effect’s, and Save As keeps both named', async ({
  files,
  start,
}) => {
  files.write({
    ...character(),
    'swing.wav': tone('wav', 2),
    'fx/pop.ogg': tone('opus', 1),
    'fx/spark.xml': animationWith({ 1: sound('pop.ogg') }, { name: 'Spark', loop: false }),
    'attack.xml': animationWith(
      { 2: '<Event Name="effect" Value="fx/spark.xml"/>', 4: sound('swing.wav') },
      { name: 'Attack', loop: false },
    ),
    '../other/.keep': '',
  });
  const editor = await start(['attack.xml']);
  const ear = await listenTo(editor);
  await editor.press('F5');
  const mute = editor.page.getByRole('toolbar', { name: 'Play-Test' }).getByRole('button', { name: 'Mute' });
  await expect(mute).toBeVisible();
  await expect.poll(() => editor.press('x').then(ear.lengths)).toEqual([1, 2]);

  await editor.press('Escape', 'ControlOrMeta+Shift+s');
  await editor.answerFileDialog('Save As', files.path('../other/attack.xml'));
  await expect(() =>
    expect(files.read('../other/attack.xml')).toMatch(/"..\/hero\/fx\/spark.xml"[^]*"..\/hero\/swing.wav"/),
  ).toPass();
});
