// Plays one scene with the code of docs/your-game.md, which the test has put into page.h.
#include "your-game-engine.h"
// After the engine, as in a game.
#include "page.h"

constexpr float kMilliseconds = 1000.0f / 60;

static void Hold(Level& level, int key, int frames) {
  heldKey = key;
  for (; frames > 0; --frames) level.Update(kMilliseconds);
}

int main(int, char** args) {
  const std::string scene = args[1];
  Walker walker;
  Level level;
  if (scene == "walker") {
    walker.Update(0, 0);
    walker.Render();
    walker.Update(125, -1);
    walker.Render();
  } else if (scene == "attack") {
    Hold(level, 'X', 30);
  } else {
    Hold(level, VK_LEFT, 180);
    Hold(level, VK_SPACE, 120);
    level.Render();
  }
}
