// The landscape, made of plain rectangles. Your game has its own.
#ifndef SCENERY_H
#define SCENERY_H

#include <SDL2/SDL.h>

#include <cmath>

#include "arena.h"

// The colour is 0xRRGGBB.
inline void Fill(SDL_Renderer* renderer, Uint32 color, const SDL_FRect& area, Uint8 alpha = 255) {
  SDL_SetRenderDrawColor(renderer, color >> 16, color >> 8 & 255, color & 255, alpha);
  SDL_RenderFillRectF(renderer, &area);
}

inline void DrawHills(SDL_Renderer* renderer, Uint32 color, float middle, float height, float length) {
  for (float x = 0; x < kWidth; ++x) {
    const float rise = std::sin(x / length + middle) + std::sin(x / length * 2.3f) / 3;
    Fill(renderer, color, {x, std::round(middle - rise * height), 1, kHeight});
  }
}

// Earth with grass on it.
inline void DrawGround(SDL_Renderer* renderer, const keyreel::Rect& area) {
  Fill(renderer, 0x7a5648, {area.x, area.y, area.width, area.height});
  for (float x = area.x; x < area.x + area.width; x += 4) {
    const int chance = static_cast<int>(x * x * 7 + area.y) % 23;
    if (chance + 8 < area.height) Fill(renderer, 0x64443e, {x, area.y + chance + 7, 3, 2});
    Fill(renderer, 0x4c8f56, {x, area.y, 4, 3.0f + chance % 3});
  }
  Fill(renderer, 0x8fcf6a, {area.x, area.y, area.width, 2});
}

inline void DrawScenery(SDL_Renderer* renderer) {
  Fill(renderer, 0x8cc8ee, {0, 0, kWidth, kHeight});
  for (float y = 24; y < kFloor; y += 16) Fill(renderer, 0xfff6e0, {0, y, kWidth, kHeight}, 36);
  for (const SDL_FPoint cloud : {SDL_FPoint{28, 30}, {176, 18}, {258, 48}}) {
    Fill(renderer, 0xffffff, {cloud.x, cloud.y, 40, 5});
    Fill(renderer, 0xffffff, {cloud.x + 5, cloud.y - 4, 28, 4});
    Fill(renderer, 0xffffff, {cloud.x + 11, cloud.y - 7, 13, 3});
  }
  DrawHills(renderer, 0xa9cfdc, 102, 14, 34);
  DrawHills(renderer, 0x8dbfb4, 128, 8, 25);

  DrawGround(renderer, {0, kFloor, kWidth, kHeight - kFloor});
  for (const keyreel::Rect& wall : kWalls) DrawGround(renderer, wall);
  for (const keyreel::Rect& platform : kPlatforms) DrawGround(renderer, platform);
}

#endif  // SCENERY_H
