import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { Problem, Severity } from '#shared/animation/problems/problem';
import { useTranslate } from '../core/hooks';

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info };

export const worstOf = (problems: readonly Problem[]): Severity | undefined =>
  (['error', 'warning', 'note'] as const).find((severity) =>
    problems.some((each) => each.severity === severity),
  );

export function SeverityIcon({ severity, label }: { severity: Severity; label?: string }) {
  const t = useTranslate();
  const Icon = ICONS[severity];
  return (
    <Icon
      className={`severity-${severity}`}
      role="img"
      aria-hidden={false}
      aria-label={label ?? t(`severity.${severity}`)}
    />
  );
}
