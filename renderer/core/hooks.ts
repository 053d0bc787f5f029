import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Translate } from '#shared/locales/translator';
import type { Editor } from './editor';
import type { EditorState } from './state';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor needs an EditorContext above it');
  return editor;
}

/** Renders again only when the result is shallowly different. */
export const useEditorState = <Value>(select: (state: EditorState) => Value): Value =>
  useStore(useEditor().store, useShallow(select));

export const useTranslate = (): Translate => useEditorState(({ translate }) => translate);
