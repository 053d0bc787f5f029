// A texture for each sprite sheet.
#ifndef SHEETS_H
#define SHEETS_H

#include <SDL2/SDL_image.h>

#include <map>
#include <memory>

#include "keyreel.h"

class Sheets {
 public:
  explicit Sheets(SDL_Renderer* renderer) : renderer_(renderer) {}

  // Loads the image again when the artist has saved it. One that cannot be read keeps its last texture.
  SDL_Texture* TextureOf(const keyreel::Sheet& sheet) {
    const bool isNew = loaded_.count(sheet.id) == 0;
    Loaded& loaded = loaded_[sheet.id];
    if (isNew || loaded.revision != sheet.revision) {
      loaded.revision = sheet.revision;
      if (SDL_Texture* texture = Load(sheet)) loaded.texture.reset(texture, SDL_DestroyTexture);
    }
    return loaded.texture.get();
  }

 private:
  struct Loaded {
    std::shared_ptr<SDL_Texture> texture;
    std::uint64_t revision;
  };

  SDL_Texture* Load(const keyreel::Sheet& sheet) {
    // An image may have a key colour of its own. As alpha, it outlasts the key that is set below.
    SDL_Surface* file = IMG_Load(sheet.path.c_str());
    SDL_Surface* image = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0) : nullptr;
    SDL_FreeSurface(file);
    if (!image) {
      SDL_Log("%s: %s", sheet.path.c_str(), SDL_GetError());
      return nullptr;
    }
    const Uint32 key = sheet.colorKey;
    SDL_SetColorKey(image, sheet.hasColorKey, SDL_MapRGB(image->format, key >> 16, key >> 8 & 255, key & 255));
    SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer_, image);
    SDL_FreeSurface(image);
    return texture;
  }

  SDL_Renderer* renderer_;
  std::map<std::uint64_t, Loaded> loaded_;
};

#endif  // SHEETS_H
