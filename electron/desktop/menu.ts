import { Menu, type KeyboardEvent, type MenuItemConstructorOptions } from 'electron';
import type { Payload } from '#shared/bridge';
import { COMMAND_IDS, commandOf, type CommandId } from '#shared/commands/catalog';
import { acceleratorOf } from '#shared/commands/keys';
import { MENU_BAR, type MenuEntry } from '#shared/commands/menus';
import type { Translate } from '#shared/locales/translator';

interface MenuSource {
  translate: Translate;
  recent(): readonly string[];
  run(id: CommandId, byKey: boolean): void;
  open(path: string): void;
}

const IS_MAC = process.platform === 'darwin';

/** Outside macOS, a single & would mark an access key. */
const asLabel = (text: string): string => (IS_MAC ? text : text.replaceAll('&', '&&'));

/** The native menu bar, made from the command catalog. */
export class AppMenu {
  private commands: Payload<'showCommands'> | undefined;

  constructor(private readonly source: MenuSource) {}

  rebuild(): void {
    const menus = MENU_BAR.flatMap((menu) => this.itemsFor(menu));
    if (IS_MAC) menus.splice(-1, 1, { role: 'windowMenu' }, { ...menus.at(-1), role: 'help' });
    Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus));
  }

  show(commands: Payload<'showCommands'>): void {
    this.commands = commands;
    const menu = Menu.getApplicationMenu();
    const isStale = (id: 'undo' | 'redo') => menu?.getMenuItemById(id)?.label !== asLabel(commands[id]);
    // A label cannot be changed in place on every system.
    if (isStale('undo') || isStale('redo')) return this.rebuild();
    for (const id of COMMAND_IDS) Object.assign(menu?.getMenuItemById(id) ?? {}, this.stateOf(id));
  }

  private stateOf(id: CommandId) {
    return {
      enabled: !this.commands?.disabled.includes(id),
      checked: this.commands?.checked.includes(id) ?? false,
    };
  }

  private itemsFor(entry: MenuEntry): MenuItemConstructorOptions[] {
    const { translate } = this.source;
    if (entry === '-') return [{ type: 'separator' }];
    if (entry === 'recent') {
      const submenu = this.source
        .recent()
        .map((path) => ({ label: asLabel(path), click: () => this.source.open(path) }));
      return [{ label: translate('menu.recent'), enabled: submenu.length > 0, submenu }];
    }
    if (typeof entry === 'object') {
      return [
        { label: translate(entry.title), submenu: entry.entries.flatMap((each) => this.itemsFor(each)) },
      ];
    }
    return entry === 'quit' && IS_MAC ? [] : [this.commandItem(entry)];
  }

  private commandItem(id: CommandId): MenuItemConstructorOptions {
    const { keys: [chord] = [], isToggle } = commandOf(id);
    const stepLabel = id === 'undo' || id === 'redo' ? this.commands?.[id] : undefined;
    return {
      id,
      label: asLabel(stepLabel ?? this.source.translate(`command.${id}`)),
      type: isToggle ? 'checkbox' : 'normal',
      // Only shown: the page's dispatcher alone fires keys.
      accelerator: chord && acceleratorOf(chord),
      registerAccelerator: false,
      click: (item, _window, event?: KeyboardEvent) => {
        // A click flips the tick by itself, also on a choice that stays chosen.
        Object.assign(item, this.stateOf(id));
        this.source.run(id, event?.triggeredByAccelerator ?? false);
      },
      ...this.stateOf(id),
    };
  }
}
