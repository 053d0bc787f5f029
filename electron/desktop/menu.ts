import { Menu } from 'electron';
import type { Payload } from '#shared/bridge';
import { COMMAND_IDS, type CommandId } from '#shared/commands/catalog';
import { MenuTemplate, type MenuSource } from './menu-template';

/** Keeps the native menu bar up to date. */
export class AppMenu {
  private readonly template: MenuTemplate;

  constructor(source: MenuSource) {
    this.template = new MenuTemplate(source, process.platform === 'darwin');
  }

  rebuild(): void {
    const menus = this.template.build();
    // Until the page is up, the titles alone give the bar its height. All the items would slow the launch.
    const shown = this.template.commands
      ? menus
      : menus.map((menu) => (menu.submenu ? { ...menu, submenu: [] } : menu));
    Menu.setApplicationMenu(Menu.buildFromTemplate(shown));
  }

  show(commands: Payload<'showCommands'>): void {
    const before = this.template.commands && this.fixedParts();
    this.template.commands = commands;
    const menu = Menu.getApplicationMenu();
    if (!menu || this.fixedParts() !== before) return this.rebuild();
    for (const id of COMMAND_IDS) Object.assign(menu.getMenuItemById(id) ?? {}, this.template.stateOf(id));
  }

  setDialogOpen(isOpen: boolean): void {
    this.template.isDialogOpen = isOpen;
    this.rebuild();
  }

  /** What cannot be changed in place on every system: labels and roles. */
  private fixedParts(): string {
    const steps: CommandId[] = ['undo', 'redo'];
    const { template } = this;
    return [steps.map((id) => template.labelOf(id)), COMMAND_IDS.map((id) => template.roleOf(id))].join();
  }
}
