import type { InputManager } from '../engine/input-manager';
import { isJump, type Binding } from './bindings';
import type { Scene } from './scene';

/** A press that comes this little too early still counts, as in most action games. */
const GRACE_SECONDS = 0.12;

function isOn({ keys, trigger }: Binding, input: InputManager): boolean {
  switch (trigger) {
    case 'pressed':
      return keys.some((key) => input.pressedOnce(key));
    case 'released':
      return keys.some((key) => input.releasedOnce(key));
    case 'held':
      return keys.some((key) => input.held(key));
    case 'toggled':
      return keys.filter((key) => input.toggled(key)).length % 2 === 1;
  }
}

const playsOnce = ({ trigger, movement }: Binding): boolean =>
  trigger === 'pressed' || trigger === 'released' || isJump(movement);

/** What the player is asking for: the keys, read through the bindings. */
export class Intent {
  /** The held or toggled binding that came on last. */
  stance: Binding | undefined;
  /** It came on in this update. */
  isStanceNew = false;
  /** The one-shot binding that waits for its turn. Whoever plays it clears it. */
  request: Binding | undefined;

  private graceLeft = 0;
  /** The places of the held and toggled bindings that are on, oldest first. */
  private order: number[] = [];

  read(input: InputManager, { controls: { bindings }, rate }: Scene): void {
    const on = bindings.filter((binding) => isOn(binding, input));
    const asked = on.findLast(playsOnce);
    if (asked) [this.request, this.graceLeft] = [asked, GRACE_SECONDS * rate];
    else if (--this.graceLeft < 0) this.request = undefined;

    const lasting = on.filter((binding) => !playsOnce(binding));
    const sprint = lasting.find(({ movement }) => movement?.kind === 'sprint');
    const places = lasting.flatMap((each) =>
      each.movement?.kind === 'sprint' ? [] : bindings.indexOf(each),
    );
    const fresh = places.filter((place) => !this.order.includes(place));
    this.order = [...this.order.filter((place) => places.includes(place)), ...fresh];
    this.isStanceNew = fresh.length > 0;

    const stance = bindings[this.order.at(-1) ?? -1];
    this.stance =
      stance?.movement && sprint?.movement
        ? {
            ...sprint,
            animation: sprint.animation ?? stance.animation,
            movement: { kind: stance.movement.kind, amount: sprint.movement.amount },
          }
        : stance;
  }
}
