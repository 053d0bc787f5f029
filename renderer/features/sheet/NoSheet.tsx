import { Image, ImageOff } from 'lucide-react';
import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { HOME_PANEL } from '#shared/commands/contexts';
import { animationOf } from '#shared/editing/animation-document';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/naming-sheets';
import { sheetKeyOf } from '../../animation/sheets';
import { sheetsOf } from '../../canvas/sheet-cache';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';

/** Says why there is no sheet to show, and offers the images that lie beside the file. */
export function NoSheet() {
  const editor = useEditor();
  const t = useTranslate();
  const document = useEditorState(activeDocument);
  if (!document?.sheet) return <div className="stage" />;

  const { sheet } = document;
  const path = animationOf(document).texturePath;
  const explain = (): [title: string, body: string] => {
    switch (sheet.status) {
      case 'unnamed':
        if (sheet.lost) return [t('sheet.missing'), t('problem.missing-texture', { path: sheet.lost })];
        return document.path
          ? [t('sheet.unnamed'), t('sheet.unnamedBody')]
          : [t('sheet.unnamedNew'), t('sheet.unnamedNewBody')];
      case 'missing':
      case 'network':
        return [t(`sheet.${sheet.status}`), t(`problem.${sheet.status}-texture`, { path })];
      case 'found':
      case 'unreadable': {
        const cause =
          'cause' in sheet
            ? sheet.cause
            : reportOf(sheetsOf(editor).errorOf(sheetKeyOf(document) ?? '')).cause;
        return [
          t('sheet.unreadable'),
          t('problem.unreadable-texture', { path: fileNameOf(sheet.path), cause }),
        ];
      }
    }
  };
  const [title, body] = explain();
  const candidates =
    'candidates' in sheet
      ? sheet.candidates.filter((image) => !('path' in sheet) || image !== sheet.path)
      : [];
  const choose = async (image: string) => {
    focusPanel(editor, HOME_PANEL);
    await assignSheet(editor, document, image);
  };

  return (
    <div className="stage">
      <EmptyState icon={sheet.status === 'unnamed' ? Image : ImageOff} title={title} body={body}>
        {candidates.map((image, index) => (
          <Button key={image} isPrimary={index === 0} onClick={() => void choose(image)}>
            {t('sheet.use', { name: fileNameOf(image) })}
          </Button>
        ))}
        <CommandButton id="chooseSheet" panel="timeline" look={candidates.length > 0 ? 'text' : 'primary'} />
      </EmptyState>
    </div>
  );
}
