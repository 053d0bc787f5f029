import { SeverityIcon } from './SeverityIcon';
import './clips.css';

/** Each text once. It takes the keyboard, since it may have to be scrolled. */
export const Warnings = ({ label, texts }: { label: string; texts: readonly string[] }) =>
  texts.length > 0 && (
    <ul className="warnings" aria-label={label} tabIndex={0}>
      {[...new Set(texts)].map((text) => (
        <li key={text}>
          <SeverityIcon severity="warning" />
          {text}
        </li>
      ))}
    </ul>
  );
