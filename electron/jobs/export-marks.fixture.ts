// A character with every kind of mark, for the engines that play exports, and the scripts that the manual gives them.
import { png, strip } from './pictures.fixture';

/** Text that a careless writer would break a file with. */
export const AWKWARD = '베기 "1" \\n ; ] }\n\\';
const inXml = AWKWARD.replaceAll('"', '&quot;').replaceAll('\n', '&#10;');

/** Both keyframes of the slash show one picture. The second is three times as long. */
export const markedCharacter = (folder) => ({
  [`${folder}/sheet.png`]: png(12, 4),
  [`${folder}/idle.xml`]: strip('idle', [0.1, 0.1]),
  [`${folder}/slash.xml`]: `<Animation Name="베기 &quot;1&quot;" Loop="false" TexturePath="sheet.png">
  <Keyframe OffsetX="0" OffsetY="0" SizeX="4" SizeY="4" Time="0.05" PivotX="1" PivotY="4" MoveY="-0.5">
    <Event Name="shout" Value="${inXml}"/>
  </Keyframe>
  <Keyframe OffsetX="0" OffsetY="0" SizeX="4" SizeY="4" Time="0.15" PivotX="2" PivotY="3" MoveX="5">
    <Box Name="hit" X="1" Y="2" Width="3" Height="1.5" Damage="7" HitStop="0.05" Stun="0.25" Push="6"/>
    <Point Name="칼끝" X="4" Y="-1"/>
    <Event Name="effect" Value="spark.xml" Point="칼끝" Follow="true"/>
    <Cancel Into="idle" OnHit="true"/>
  </Keyframe>
</Animation>`,
});

export const SLASH = '베기 "1"';

/** The slash's keyframes at `--scale 2`. */
export const SLASH_DATA = [
  { pivot: { x: 2, y: 8 }, moveY: -1, events: [{ name: 'shout', value: AWKWARD }] },
  {
    pivot: { x: 4, y: 6 },
    moveX: 10,
    boxes: [{ name: 'hit', x: 2, y: 4, width: 6, height: 3, damage: 7, hitStop: 0.05, stun: 0.25, push: 12 }],
    points: [{ name: '칼끝', x: 8, y: -2 }],
    events: [{ name: 'effect', value: 'spark.xml', point: '칼끝', follows: true }],
    cancels: [{ into: 'idle', onHit: true }],
  },
];

export const GODOT_SCRIPT = `extends AnimatedSprite
signal keyreel_event(event)
var shown

func _ready():
    connect("frame_changed", self, "enter_frame")

func start(animation_name):
    shown = null
    play(animation_name)
    frame = 0
    enter_frame()

func enter_frame():
    if shown == [animation, frame]:
        return  # Godot may signal one frame more than once.
    shown = [animation, frame]
    var data = frames.get_meta("keyreel")[animation][frame]
    if data.has("pivot"):
        centered = false
        offset = -Vector2(data.pivot.x, data.pivot.y)
    position += Vector2(data.get("moveX", 0), data.get("moveY", 0))
    for event in data.get("events", []):
        emit_signal("keyreel_event", event)
`;

export const PHASER_SCRIPT = `const enterFrame = () => {
  const { pivot, events = [], moveX = 0, moveY = 0 } = sprite.frame.customData.keyreel;
  if (pivot) sprite.setDisplayOrigin(pivot.x, pivot.y);
  sprite.setPosition(sprite.x + moveX, sprite.y + moveY);
  for (const event of events) sprite.emit('keyreel-event', event);
};
sprite.on('animationstart', enterFrame).on('animationupdate', enterFrame);
`;
