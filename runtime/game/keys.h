// SDL's keys, under the names that they have in a character's file.
#ifndef KEYS_H
#define KEYS_H

#include <SDL2/SDL.h>

#include <string>

inline std::string CodeOf(SDL_Scancode key) {
  const std::string name = SDL_GetScancodeName(key);
  if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) return "Key" + name;
  if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) return "Digit" + name;
  if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) return "Arrow" + name;
  if (key == SDL_SCANCODE_LSHIFT) return "ShiftLeft";
  if (key == SDL_SCANCODE_RSHIFT) return "ShiftRight";
  if (key == SDL_SCANCODE_LCTRL) return "ControlLeft";
  if (key == SDL_SCANCODE_RCTRL) return "ControlRight";
  if (key == SDL_SCANCODE_RETURN) return "Enter";
  return name;  // Space and Tab have the same names in both.
}

#endif  // KEYS_H
