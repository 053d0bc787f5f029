// The menu bar as data, made from the command catalog.
import type { KeyboardEvent, MenuItemConstructorOptions } from 'electron';
import type { Payload } from '#shared/bridge';
import { commandOf, type CommandId, type TextAction } from '#shared/commands/catalog';
import { acceleratorOf } from '#shared/commands/keys';
import { MENU_BAR, type MenuEntry } from '#shared/commands/menus';
import type { Translate } from '#shared/locales/translator';

export interface MenuSource {
  translate: Translate;
  recent(): readonly string[];
  run(id: CommandId, byKey: boolean): void;
  open(path: string): void;
}

export class MenuTemplate {
  /** As the window last reported them. */
  commands: Payload<'showCommands'> | undefined;
  /** A dialog of the system has the keyboard. */
  isDialogOpen = false;

  constructor(
    private readonly source: MenuSource,
    private readonly isMac: boolean,
  ) {}

  build(): MenuItemConstructorOptions[] {
    const menus = MENU_BAR.flatMap((menu) => this.itemsFor(menu));
    if (!this.isMac) return menus;
    return [
      { role: 'appMenu' },
      ...menus.slice(0, -1),
      { role: 'windowMenu' },
      { ...menus.at(-1), role: 'help' },
    ];
  }

  /**
   * On macOS, the keys for editing text work only through menu items with these roles. Such an item never calls the
   * editor, so it has its role only while a text field or a dialog of the system has the keyboard.
   */
  roleOf(id: CommandId): TextAction | undefined {
    const { inText } = commandOf(id);
    const isForText = this.isDialogOpen || this.commands?.forText.includes(id);
    return this.isMac && isForText && inText !== 'nothing' ? inText : undefined;
  }

  labelOf(id: CommandId): string {
    const namesStep = (id === 'undo' || id === 'redo') && !this.roleOf(id);
    return this.asLabel((namesStep && this.commands?.[id]) || this.source.translate(`command.${id}`));
  }

  stateOf(id: CommandId) {
    return {
      enabled: this.roleOf(id) !== undefined || !this.commands?.disabled.includes(id),
      checked: this.commands?.checked.includes(id) ?? false,
    };
  }

  /** Outside macOS, a single & would mark an access key. */
  private asLabel(text: string): string {
    return this.isMac ? text : text.replaceAll('&', '&&');
  }

  private itemsFor(entry: MenuEntry): MenuItemConstructorOptions[] {
    const { translate } = this.source;
    if (entry === '-') return [{ type: 'separator' }];
    if (entry === 'recent') {
      const submenu = this.source
        .recent()
        .map((path) => ({ label: this.asLabel(path), click: () => this.source.open(path) }));
      return [{ label: translate('menu.recent'), enabled: submenu.length > 0, submenu }];
    }
    if (typeof entry === 'object') {
      return [
        { label: translate(entry.title), submenu: entry.entries.flatMap((each) => this.itemsFor(each)) },
      ];
    }
    return entry === 'quit' && this.isMac ? [] : [this.commandItem(entry)];
  }

  private commandItem(id: CommandId): MenuItemConstructorOptions {
    const [label, role] = [this.labelOf(id), this.roleOf(id)];
    if (role) return { id, label, role };
    const { keys: [chord] = [], isToggle } = commandOf(id);
    return {
      id,
      label,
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
