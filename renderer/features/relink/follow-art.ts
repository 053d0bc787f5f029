import { foundSheet } from '#shared/animation/sheet-lookup';
import { folderOf } from '#shared/basics/paths';
import { animationDocuments } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import { folderWatchers } from '../../workspace/outside-changes';
import { ArtFollower } from './follower';
import { relinking } from './state';

/** Keeps a follower for the sheet of each tab. */
export function followArt(editor: Editor): void {
  folderWatchers.add(editor, {
    foldersIn: (state) => [...relinking.of(state).followers.keys()].map(folderOf),
    onChange(change) {
      for (const [image, follower] of relinking.of(editor.state).followers)
        if (change.hasChanged(image)) follower.compare();
    },
  });

  let images = new Map<string, string | undefined>();
  editor.observe(
    (state) =>
      new Map(animationDocuments(state).map((document) => [document.id, foundSheet(document)?.path])),
    (found) => {
      // A sheet that is gone may be in the middle of being replaced.
      images = new Map([...found].map(([id, image]) => [id, image ?? images.get(id)]));
      const present = relinking.of(editor.state).followers;
      const followers = new Map<string, ArtFollower>();
      for (const image of new Set(images.values()))
        if (image) followers.set(image, present.get(image) ?? new ArtFollower(editor, image));
      relinking.set(editor, { followers });
      for (const [image, follower] of present) if (!followers.has(image)) follower.stop();
    },
  );
}
