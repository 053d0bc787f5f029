import { gifMovie } from '#shared/formats/gif/read';
import type { Movie } from '#shared/formats/movie';
import { readImageFile } from '../images';
import { apngMovie } from './apng';
import { webpMovie } from './webp';

/** For a file that has timed frames. Its bytes tell the format, since sites give a WebP the name of a GIF. */
export async function loadMovie(path: string): Promise<Movie> {
  const { bytes, type, ...size } = await readImageFile(path);
  return type === 'gif' ? gifMovie(bytes) : type === 'png' ? apngMovie(bytes, size) : webpMovie(bytes, size);
}
