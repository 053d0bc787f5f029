import { X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { isUnsaved } from '#shared/editing/document';
import { documentById } from '#shared/project/project';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { openContextMenu } from '../../ui/context-menu';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { closeTabs } from '../../workspace/closing';
import { tabsOf, titleOf } from '../../workspace/documents';
import { activate, cycleTabs } from '../../workspace/tabs';
import { ownerOf, TabList, useOverflow } from './TabList';
import './tabs.css';

export function Tabs() {
  const t = useTranslate();
  return (
    <Toolbar className="tab-bar" label={t('layout.tabBar')}>
      <Strip />
      <Spare rank={3}>
        <CommandButton id="playtest" look="quiet" />
      </Spare>
      <Spare rank={2}>
        <CommandButton id="undo" />
        <CommandButton id="redo" />
      </Spare>
      <Spare rank={1}>
        <CommandButton id="palette" data-keeps-panel />
      </Spare>
    </Toolbar>
  );
}

function Strip() {
  const editor = useEditor();
  const t = useTranslate();
  const ids = useEditorState((state) => tabsOf(state).map(({ id }) => id));
  const strip = useRef<HTMLDivElement>(null);
  const isOverflowing = useOverflow(strip, ids);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') cycleTabs(editor, key === 'ArrowLeft' ? -1 : 1);
  };
  return (
    <>
      <div
        ref={strip}
        className="tabs"
        role={ids.length > 0 ? 'tablist' : undefined}
        aria-label={ids.length > 0 ? t('app.tabs') : undefined}
        onKeyDown={onKeyDown}
        onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
      >
        {ids.map((id) => (
          <Tab key={id} id={id} />
        ))}
      </div>
      {isOverflowing && <TabList />}
    </>
  );
}

function Tab({ id }: { id: string }) {
  const editor = useEditor();
  const t = useTranslate();
  const ref = useRef<HTMLDivElement>(null);
  const { title, owner, path, isActive, hasUnsavedWork, conflict } = useEditorState((state) => {
    const document = documentById(state, id);
    return {
      title: document && titleOf(editor, document),
      owner: document && ownerOf(state, document),
      path: document?.path,
      conflict: document?.conflict,
      isActive: state.activeId === id,
      hasUnsavedWork: document && isUnsaved(document),
    };
  });
  useEffect(() => {
    if (!isActive) return;
    ref.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    if (document.activeElement?.role === 'tab') ref.current?.focus();
  }, [isActive]);

  const warning = conflict && t(`conflict.${conflict}`, { name: title ?? '' });
  const show = () => {
    activate(editor, id);
    focusPanel(editor);
  };
  return (
    <div
      ref={ref}
      className="tab"
      role="tab"
      aria-selected={isActive}
      tabIndex={isActive ? 0 : -1}
      data-tooltip={warning ?? path}
      onMouseDown={(event) => event.preventDefault()}
      onClick={show}
      onAuxClick={({ button }) => button === 1 && void closeTabs(editor, [id])}
      onContextMenu={(event) => {
        show();
        openContextMenu(editor, event, CONTEXT_MENUS.tab);
      }}
    >
      {warning && <SeverityIcon severity="warning" label={warning} />}
      <span className="ellipsis">{title}</span>
      {owner && <span className="tab-owner ellipsis"> {owner}</span>}
      {/* Not a button of its own: a tab may hold none, and the keyboard has Close Tab. */}
      <span
        className="tab-close"
        data-tooltip={t('command.closeTab')}
        onClick={(event) => {
          event.stopPropagation();
          void closeTabs(editor, [id]);
        }}
      >
        {hasUnsavedWork && <span className="unsaved-dot" role="img" aria-label={t('app.unsaved')} />}
        <X />
      </span>
    </div>
  );
}
