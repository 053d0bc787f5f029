// Draws the arena. The canvas counts in pixels of the art, as keyreel.h does, and is scaled up as a whole.
#ifndef SCREEN_H
#define SCREEN_H

#include "scenery.h"
#include "sheets.h"

class Screen {
 public:
  explicit Screen(SDL_Renderer* renderer) : renderer_(renderer), sheets_(renderer) {
    canvas_ = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, kWidth, kHeight);
    SDL_RenderSetLogicalSize(renderer, kWidth, kHeight);
    SDL_RenderSetIntegerScale(renderer, SDL_TRUE);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  }

  void Draw(const Arena& arena, bool showsBoxes) {
    SDL_SetRenderTarget(renderer_, canvas_);
    DrawScenery(renderer_);
    for (const keyreel::Sprite& sprite : arena.dummy.Sprites()) DrawSprite(sprite, {150, 190, 255, 255});
    for (const keyreel::Sprite& sprite : arena.hero.Sprites()) DrawSprite(sprite, {255, 255, 255, 255});
    if (arena.dummy.Health() > 0) DrawHealth(arena.dummy);
    if (showsBoxes) DrawBoxes(arena.dummy);
    if (showsBoxes) DrawBoxes(arena.hero);

    SDL_SetRenderTarget(renderer_, nullptr);
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    SDL_RenderCopy(renderer_, canvas_, nullptr, nullptr);
    SDL_RenderPresent(renderer_);
  }

 private:
  // Whole pixels keep the art crisp.
  static SDL_Rect Snapped(const keyreel::Rect& area) {
    const auto whole = [](float value) { return static_cast<int>(std::floor(value + 0.5f)); };
    return {whole(area.x), whole(area.y), whole(area.width), whole(area.height)};
  }

  void DrawSprite(const keyreel::Sprite& sprite, SDL_Color tint) {
    SDL_Texture* texture = sheets_.TextureOf(*sprite.sheet);
    const SDL_Rect source = Snapped(sprite.source), target = Snapped(sprite.target);
    const SDL_RendererFlip flip = sprite.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_RenderCopyEx(renderer_, texture, &source, &target, 0, nullptr, flip);
  }

  void DrawHealth(const keyreel::Actor& actor) {
    const float x = std::round(actor.X()) - 15, y = std::round(actor.Sprites()[0].target.y) - 4;
    Fill(renderer_, 0x3b2d45, {x - 1, y - 1, 32, 5});
    Fill(renderer_, 0xffd45e, {x, y, std::ceil(30.0f * actor.Health() / actor.FullHealth()), 3});
  }

  void DrawBoxes(const keyreel::Actor& actor) {
    for (const keyreel::WorldBox& box : actor.HurtBoxes()) DrawBox(box.area, {40, 110, 255, 255});
    for (const keyreel::Sprite& sprite : actor.Sprites()) {
      for (const keyreel::WorldBox& box : sprite.boxes) {
        if (box.kind == keyreel::BoxKind::kHit) DrawBox(box.area, {255, 40, 70, 255});
      }
    }
  }

  void DrawBox(const keyreel::Rect& area, SDL_Color color) {
    const SDL_Rect outline = Snapped(area);
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderDrawRect(renderer_, &outline);
  }

  SDL_Renderer* renderer_;
  SDL_Texture* canvas_;
  Sheets sheets_;
};

#endif  // SCREEN_H
