import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';

/** Split by it, a line has the character's own names at the odd places. */
const NAMES = /(keyreel::\w+::k\w+|"keyreel_\w+\.h")/;

const Line = ({ text }: { text: string }) => (
  <span className={text.startsWith('//') ? 'muted' : undefined}>
    {text.split(NAMES).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
    {'\n'}
  </span>
);

export function LinesToPaste({ lines }: { lines: readonly string[] }) {
  const editor = useEditor();
  const t = useTranslate();
  const [copied, setCopied] = useState<string>();
  const text = `${lines.join('\n')}\n`;
  const copy = () => void editor.call('writeClipboard', { text }).then(() => setCopied(text));
  return (
    <section className="paste-lines">
      <header>
        <h3>{t('headers.paste')}</h3>
        <Button look="quiet" aria-live="polite" onClick={copy}>
          {copied === text ? <Check /> : <Copy />}
          {t(copied === text ? 'headers.copied' : 'headers.copy')}
        </Button>
      </header>
      <pre role="group" aria-label={t('headers.paste')} tabIndex={0} lang="en">
        {lines.map((line, index) => (
          <Line key={index} text={line} />
        ))}
      </pre>
    </section>
  );
}
