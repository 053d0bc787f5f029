// Capital letters of five pixels' height, so that the messy sheet needs no font of the machine.
import { fill, rect } from '../../shared/sheet/sheets.fixture';

const GLYPHS = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  2: '###. ...# .##. #... ####',
  3: '###. ...# .##. ...# ###.',
  '!': '# # # . #',
  ' ': '.. .. .. .. ..',
};

export function writeText(pixels, text, x, y, color, scale = 1) {
  for (const letter of text) {
    const lines = GLYPHS[letter].split(' ');
    for (const [down, line] of lines.entries()) {
      for (const [across, mark] of [...line].entries()) {
        if (mark === '#') fill(pixels, rect(x + across * scale, y + down * scale, scale, scale), color);
      }
    }
    x += (lines[0].length + 1) * scale;
  }
}
