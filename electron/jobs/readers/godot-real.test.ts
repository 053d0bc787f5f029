import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { wholeOf } from '#shared/basics/geometry';
import { crop } from '#shared/sheet/pixels';
import { keyreel, scratch } from '../../cli/console.fixture';
import { loadAnimation } from '../../files/animations';
import { loadPixels } from '../../files/pixels';
import { lookUpSheet } from '../../files/sheets';
import { png, visible } from '../pictures.fixture';

const SIDE = 32;

/** Saves a scene, and a picture of each frame with its node's origin in the middle. */
const SAVE_AND_DRAW = `extends SceneTree
func atlas(sheet, region, margin = Rect2()):
	var texture = AtlasTexture.new()
	texture.atlas = sheet
	texture.region = region
	texture.margin = margin
	return texture

func saved(resource, path):
	ResourceSaver.save(path, resource)
	resource.take_over_path(path)
	return resource

func _init():
	var image = Image.new()
	image.load("res://sheet.png")
	var sheet = ImageTexture.new()
	sheet.create_from_image(image, 0)
	sheet.take_over_path("res://sheet.png")
	var textures = [
		sheet,
		atlas(sheet, Rect2(2, 1, 4, 2)),
		saved(atlas(sheet, Rect2(5, 2, 3, 3), Rect2(1, 2, 3, 5)), "res://art/cell.tres"),
	]
	var view = Viewport.new()
	view.size = Vector2(${SIDE}, ${SIDE})
	view.transparent_bg = true
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(view)
	var hero = Node2D.new()
	hero.name = "Hero"
	hero.position = view.size / 2
	hero.set_meta("all", [PoolByteArray([1]), INF, NAN, {Vector2(): @"a:b"}, "two\\n[\\"lines\\"]", Transform()])
	view.add_child(hero)
	for name in ["Body", "Arm"]:
		var sprite = AnimatedSprite.new()
		var frames = SpriteFrames.new()
		frames.set_animation_speed("default", 8)
		for texture in textures:
			frames.add_frame("default", texture)
		sprite.name = name
		sprite.frames = frames if name == "Body" else saved(frames, "res://art/arm.tres")
		sprite.centered = name == "Body"
		sprite.offset = Vector2(2, -5)
		sprite.speed_scale = 2
		hero.add_child(sprite)
		sprite.owner = hero
		for index in textures.size():
			sprite.frame = index
			for wait in 3:
				yield(self, "idle_frame")
			view.get_texture().get_data().save_png("res://%s%d.png" % [name, index])
		sprite.hide()
	var scene = PackedScene.new()
	scene.pack(hero)
	ResourceSaver.save("res://art/hero.tscn", scene)
	quit()
`;

test.runIf(process.platform === 'linux')(
  'a scene that Godot 3 saved comes in as Godot 3 draws it',
  async () => {
    const path = scratch({
      'project.godot': 'config_version=4\n',
      'save.gd': SAVE_AND_DRAW,
      'sheet.png': png(10, 6),
      'art/sheet.png': png(1, 1),
    });
    const godot = 'godot3 --video-driver GLES2 --audio-driver Dummy -s save.gd --path'.split(' ');
    execFileSync('xvfb-run', ['-a', ...godot, path()], { stdio: 'pipe', timeout: 50_000 });
    expect((await keyreel('import', path('art/hero.tscn'), '--out', path('out'))).code).toBe(0);

    for (const name of ['Body', 'Arm']) {
      const file = path(`out/${name}.xml`);
      const { keyframes, texturePath } = (await loadAnimation(file)).animation;
      const sheet = await loadPixels((await lookUpSheet(file, texturePath)).path);
      expect(keyframes.map(({ time }) => time)).toEqual([1 / 16, 1 / 16, 1 / 16]);
      for (const [index, frame] of keyframes.entries()) {
        const drawn = await loadPixels(path(`${name}${index}.png`));
        const around = { ...wholeOf(drawn), x: frame.pivot.x - SIDE / 2, y: frame.pivot.y - SIDE / 2 };
        expect(visible(crop(crop(sheet, frame), around).data), `${name} ${index}`).toBe(visible(drawn.data));
      }
    }
  },
);
