import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useTranslate } from '../core/hooks';
import { Button } from './buttons';
import { EmptyState } from './EmptyState';

function Failure({ onRetry }: { onRetry: () => void }) {
  const t = useTranslate();
  return (
    <div className="stage" role="alert">
      <EmptyState icon={CircleAlert} body={t('app.panelFailed')}>
        <Button onClick={onRetry}>{t('app.tryAgain')}</Button>
      </EmptyState>
    </div>
  );
}

/** Keeps an error in one panel from taking down the window. */
export class Guarded extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? (
      <Failure onRetry={() => this.setState({ hasFailed: false })} />
    ) : (
      this.props.children
    );
  }
}
