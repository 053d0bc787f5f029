import type { Desktop, Handlers } from './desktop';

/** Calls for slicing and steadying. */
export function pixelHandlers({ access, jobs }: Desktop) {
  const checked = <Request extends { image: string }>(request: Request): Request => ({
    ...request,
    image: access.image(request.image),
  });

  return {
    sliceImage: ({ job, ...request }) => jobs.run(job, 'sliceImage', checked(request)),
    spritesInImage: ({ job, ...request }) => jobs.run(job, 'spritesInImage', checked(request)),
    splitInImage: ({ job, ...request }) => jobs.run(job, 'splitInImage', checked(request)),
    steadyOnImage: ({ job, ...request }) => jobs.run(job, 'steadyOnImage', checked(request)),
  } satisfies Partial<Handlers>;
}
