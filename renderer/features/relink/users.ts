import { groupBy } from '#shared/basics/group-by';
import { rememberingLast } from '#shared/basics/remembered';
import { followedImage } from '#shared/project/followed-art';
import { allAnimations, type Project, type ProjectAnimation } from '#shared/project/project';

const grouped = rememberingLast((documents: Project['documents'], folders: Project['folders']) =>
  groupBy(allAnimations({ documents, folders, surveys: [] }), followedImage),
);

/** The animations that are in use, by the image that relinking follows for them. */
export const usersByImage = ({
  documents,
  folders,
}: Project): ReadonlyMap<string | undefined, ProjectAnimation[]> => grouped(documents, folders);
