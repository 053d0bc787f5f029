import { AudioLines, Sparkles } from 'lucide-react';
import { hasSelection } from '../../animation/active';
import { openers, pathsOfKind } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import type { Handlers } from '../../core/handler';
import { addSound, dropSounds } from './add-sound';
import { addEffect } from './dialogs';

export const eventCommands = {
  addSound: { icon: AudioLines, run: addSound, isEnabled: hasSelection },
  addEffect: { icon: Sparkles, run: addEffect, isEnabled: hasSelection },
} satisfies Handlers;

export const takeDroppedSounds = (editor: Editor): unknown =>
  openers.add(editor, (targets) => void dropSounds(editor, pathsOfKind(targets, 'sound')));
