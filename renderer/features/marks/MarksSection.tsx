import { useMemo } from 'react';
import { groupMarks, SHAPE_KINDS } from '#shared/animation/marks';
import { activeSnapshot, selectedKeyframes } from '../../animation/active';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { MarkRow } from './MarkRow';

const MOST_ROWS = 24;

/** The pivot, boxes, points, cancels and events of the selected keyframes. Marks of one name share a row. */
export function MarksSection() {
  const t = useTranslate();
  const { selected, id, ids } = useEditorState((state) => ({
    selected: selectedKeyframes(state),
    id: state.activeId,
    ids: activeSnapshot(state)?.selection.ids,
  }));
  const groups = useMemo(() => groupMarks(selected, [...SHAPE_KINDS, 'cancels', 'events']), [selected]);
  if (!ids || selected.length === 0) return null;

  return (
    <section className="inspector-section">
      <header className="marks-header">
        <h3>{t('marks.title')}</h3>
        {groups[0]?.ref.kind !== 'pivot' && <CommandButton id="pivotAtBottom" />}
        <CommandButton id="addBox" />
        <CommandButton id="addPoint" />
        <CommandButton id="addEvent" />
        <CommandButton id="showMarks" />
      </header>
      {groups.slice(0, MOST_ROWS).map((group, index) => (
        // By place and not by name, so that a row keeps the keyboard while it is renamed.
        <MarkRow key={`${group.ref.kind} ${index}`} group={group} keyframes={selected} target={{ id, ids }} />
      ))}
      {groups.length > MOST_ROWS && (
        <p className="muted">{t('marks.more', { count: groups.length - MOST_ROWS })}</p>
      )}
    </section>
  );
}
