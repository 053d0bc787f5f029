// The items are read from the controls that left the toolbar, and work them. So a control is declared only once.
import { Check, ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import { Menu, MenuItem, Popover, Separator, SubmenuTrigger } from 'react-aria-components';
import type { Rect } from '#shared/basics/geometry';
import { useTranslate } from '../core/hooks';
import { MenuPopover } from './MenuPopover';

/** Buttons, lists, and figures that are only read. */
const CONTROLS = 'button, select, :scope > span:not(:has(button, select))';

type Choose = (work: () => void) => void;

export default function MoreMenu(props: { at: Rect; groups: readonly HTMLElement[]; close: () => void }) {
  const t = useTranslate();
  const choose: Choose = (work) => {
    props.close();
    // Once the menu has gone, so that commands are in their contexts again.
    setTimeout(work);
  };
  const groups = props.groups
    .map((group) => [...group.querySelectorAll<HTMLElement>(CONTROLS)])
    .filter((controls) => controls.length > 0);
  return (
    <MenuPopover at={props.at} corner="end" label={t('layout.more')} onClose={props.close}>
      {groups.map((controls, group) => (
        <Fragment key={group}>
          {group > 0 && <Separator />}
          {controls.map((control, index) =>
            control instanceof HTMLSelectElement ? (
              <ListItem key={index} list={control} choose={choose} />
            ) : (
              <ButtonItem key={index} control={control} choose={choose} />
            ),
          )}
        </Fragment>
      ))}
    </MenuPopover>
  );
}

function ButtonItem({ control, choose }: { control: HTMLElement; choose: Choose }) {
  const label = control.ariaLabel ?? control.textContent;
  const copyIcon = (place: HTMLElement | null) =>
    place?.replaceChildren(control.querySelector('svg')?.cloneNode(true) ?? '');
  // As by the mouse, so that the keyboard goes to the panel and not to the hidden button.
  const press = () => control.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  return (
    <MenuItem
      className={control.matches('button') ? 'menu-item' : 'menu-item reading'}
      textValue={label}
      isDisabled={!control.matches('button:enabled')}
      onAction={() => choose(press)}
    >
      {control.ariaPressed === 'true' ? <Tick isOn /> : <span ref={copyIcon} className="menu-icon" />}
      <span className="ellipsis">{label}</span>
      <span className="spacer" />
      {control.dataset.shortcut && <kbd>{control.dataset.shortcut}</kbd>}
      {control.ariaHasPopup && <ChevronRight />}
    </MenuItem>
  );
}

function ListItem({ list, choose }: { list: HTMLSelectElement; choose: Choose }) {
  const label = list.ariaLabel ?? '';
  const select = (option: HTMLOptionElement) => {
    option.selected = true;
    list.dispatchEvent(new Event('change', { bubbles: true }));
  };
  return (
    <SubmenuTrigger>
      <MenuItem className="menu-item" textValue={label}>
        <Tick isOn={false} />
        <span className="ellipsis">{label}</span>
        <span className="spacer" />
        <kbd>{list.selectedOptions[0]?.text}</kbd>
        <ChevronRight />
      </MenuItem>
      <Popover className="popover submenu" offset={4}>
        <Menu className="menu">
          {[...list.options].map((option) => (
            <MenuItem
              key={option.value}
              className="menu-item"
              textValue={option.text}
              onAction={() => choose(() => select(option))}
            >
              <Tick isOn={option.selected} />
              <span className="ellipsis">{option.text}</span>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </SubmenuTrigger>
  );
}

const Tick = ({ isOn }: { isOn: boolean }) => <span className="menu-icon">{isOn && <Check />}</span>;
