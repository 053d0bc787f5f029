import { controlsIn, type Character } from '../../character/model';
import { namespaceOf } from './identifiers';
import { literalOf } from './literals';
import { actionsOf, headerNameOf } from './names-header';

/** What a programmer pastes into a game to play a character: its controls, and its first move as an example. */
export function linesToPaste(stem: string, character: Character): string[] {
  const { view, controls, moves } = character;
  const scope = `keyreel::${namespaceOf(stem)}`;
  const constants = actionsOf(character);
  const buttons = [
    ...controlsIn(view).flatMap((name) => (name === 'run' ? [] : { name, ...controls[name] })),
    ...moves.filter(({ keys, follows }) => keys.length > 0 && follows === undefined).slice(0, 1),
  ];
  return [
    `#include "${headerNameOf(stem)}"`,
    '',
    '// Once:',
    'keyreel::Character character;',
    `if (!character.Load(${scope}::kCharacter))`,
    '  std::puts(character.ErrorText());',
    'keyreel::World world;',
    'keyreel::Actor& actor = world.Add(character, 100, 200);',
    '',
    '// Every frame, with your own IsDown, seconds and Draw:',
    'character.ReloadIfSaved();',
    ...buttons.flatMap(({ name, keys: [key] }) =>
      key ? `actor.Set(${scope}::${constants.get(name)}, IsDown(${literalOf(key)}));` : [],
    ),
    'world.Update(seconds);',
    'for (const keyreel::Sprite& sprite : actor.Sprites())',
    '  Draw(sprite.sheet->path, sprite.source, sprite.target, sprite.mirrored);',
  ];
}
