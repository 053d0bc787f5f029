import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { keyreel, scratch } from '../cli/console.fixture';
import { GODOT_SCRIPT, markedCharacter, SLASH, SLASH_DATA } from './export-marks.fixture';
import { png, shown, strip, visible } from './pictures.fixture';

const run = (program, ...args) => execFileSync(program, args, { stdio: 'pipe', timeout: 50_000 });
const pixelsByFfmpeg = (file) =>
  visible(run('ffmpeg', '-i', file, '-fps_mode', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-'));

test.each([
  ['gif', 255],
  ['apng', 100],
])('ffmpeg reads a %s back to the same pixels and length', async (format, alpha) => {
  const path = scratch({
    'sheet.png': png(48, 4, (x, y) => [x * 5, y * 40, 0, (x + y) % 3 ? alpha : 0]),
    'a.xml': strip('a', Array(12).fill(1 / 12)),
  });
  const out = path(`a.${format}`);
  expect(await keyreel('export', path('a.xml'), '--format', format, '--out', out)).toMatchObject({
    code: 0,
    err: '',
  });
  expect(pixelsByFfmpeg(out)).toBe((await shown(path('a.xml'))).pictures.join(''));
  const { packets } = JSON.parse(run('ffprobe', '-show_packets', '-of', 'json', out));
  expect(packets.reduce((sum, packet) => sum + Number(packet.duration_time), 0)).toBeCloseTo(1, 3);
});

test('gifsicle sees a GIF that is too fast slowed, and its optimised copy imports to the same frames', async () => {
  const path = scratch({
    'sheet.png': png(12, 4, (x, y) => [y * 40, 0, 0, x === 5 || x === y ? 0 : 255]),
    'a.xml': strip('a', [0.01, 0.1, 0.3], { loop: false }),
  });
  const { err } = await keyreel('export', path('a.xml'), '--format', 'gif', '--out', path('a.gif'));
  expect(err).toContain('cannot keep the speed');
  expect(String(run('gifsicle', '-I', path('a.gif'))).match(/delay \S+|loop/g)).toEqual([
    'delay 0.02s',
    'delay 0.10s',
    'delay 0.30s',
  ]);
  run('gifsicle', '-O3', '-b', path('a.gif'));
  await keyreel('import', path('a.gif'), '--out', path('back'));
  expect(await shown(path('back/a.xml'))).toEqual({
    ...(await shown(path('a.xml'))),
    times: [0.02, 0.1, 0.3],
  });

  run('gifsicle', '--loopcount=2', '-b', path('a.gif'));
  const repeated = await keyreel('import', path('a.gif'), '--out', path('repeated'));
  expect(repeated.err).toContain('plays 3 times');
  expect((await shown(path('repeated/a.xml'))).loop).toBe(true);
});

const REPORT = `extends SceneTree
func _init():
	var frames = load("res://art/hero.tres")
	var report = {}
	for name in frames.get_animation_names():
		var pictures = []
		for index in frames.get_frame_count(name):
			var texture = frames.get_frame(name, index)
			var image = Image.new()
			image.load(texture.atlas.resource_path)
			image.convert(Image.FORMAT_RGBA8)
			pictures.append(image.get_rect(texture.region).get_data().hex_encode())
		report[name] = [frames.get_animation_speed(name), frames.get_animation_loop(name), pictures]
	print("REPORT", to_json(report))
	quit()
`;

/** What a project's `report.gd` prints. */
function reportOfGodot(project) {
  // The editor imports the sheet. It may then crash as it quits, whatever the project, so its exit code says nothing.
  const editor = 'godot3 --video-driver GLES2 --audio-driver Dummy -e -q --path'.split(' ');
  spawnSync('xvfb-run', ['-a', ...editor, project], { timeout: 50_000 });
  const output = String(run('godot3-server', '--path', project, '--fixed-fps', '60', '-s', 'report.gd'));
  return JSON.parse(/REPORT(.*)/.exec(output)[1]);
}

test.runIf(process.platform === 'linux')('Godot 3 loads the same frames and times', async () => {
  const path = scratch({
    'hero/sheet.png': png(12, 4),
    'hero/a.xml': strip('walk', [1 / 12, 1 / 12, 1 / 12]),
    'hero/b.xml': strip('베기 &quot;1&quot;', [0.1, 0.25], { loop: false }),
    'game/project.godot': 'config_version=4\n',
    'game/report.gd': REPORT,
  });
  await keyreel('export', path('hero'), '--format', 'godot3', '--out', path('game/art'));
  const { pictures } = await shown(path('hero/a.xml'));
  expect(reportOfGodot(path('game'))).toEqual({
    walk: [12, true, pictures],
    '베기 "1"': [20, false, [...Array(2).fill(pictures[0]), ...Array(5).fill(pictures[1])]],
  });
});

/** Plays the slash twice, and lets it rest on its last frame each time. */
const PLAY = `extends SceneTree
var events = []
func note(event):
	events.append(event)
func _init():
	var sprite = load("res://hero.gd").new()
	sprite.frames = load("res://art/hero.tres")
	sprite.connect("keyreel_event", self, "note")
	root.add_child(sprite)
	yield(self, "idle_frame")
	for _time in 2:
		sprite.start(${JSON.stringify(SLASH)})
		yield(create_timer(1), "timeout")
	ResourceSaver.save("res://saved.tres", sprite.frames)
	var saved = ResourceLoader.load("res://saved.tres", "", true)
	var places = [sprite.position.x, sprite.position.y, sprite.offset.x, sprite.offset.y]
	print("REPORT", to_json([sprite.frames.get_meta("keyreel"), saved.get_meta("keyreel"), events, places]))
	quit()
`;

test.runIf(process.platform === 'linux')(
  'Godot 3 gives the marks back, fires each event once and travels as far',
  async () => {
    const path = scratch({
      ...markedCharacter('hero'),
      'game/project.godot': 'config_version=4\n',
      'game/hero.gd': GODOT_SCRIPT,
      'game/report.gd': PLAY,
    });
    await keyreel('export', path('hero'), '--format', 'godot3', '--scale', '2', '--out', path('game/art'));
    const [loaded, savedByGodot, fired, places] = reportOfGodot(path('game'));
    const [first, { events, ...held }] = SLASH_DATA;
    expect(loaded).toEqual({
      idle: [{}, {}],
      [SLASH]: [first, { ...held, events, moveX: 3.33 }, { ...held, moveX: 3.34 }, { ...held, moveX: 3.33 }],
    });
    expect(savedByGodot).toEqual(loaded);
    expect(fired).toEqual([...first.events, ...events, ...first.events, ...events]);
    expect(places).toEqual([expect.closeTo(20, 4), -2, -4, -6]);
  },
);
