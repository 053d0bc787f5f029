// Pip against a dummy: a whole game on keyreel.h and SDL2. `npm run game` builds and starts it.
// Leave it running, change Pip in Keyreel and save: it follows, even in the middle of a move.
#include "arena.h"
#include "keys.h"
#include "screen.h"
#include "sounds.h"

class Game {
 public:
  Game(const keyreel::Character& character, SDL_Window* window, SDL_Renderer* renderer)
      : character_(character), arena_(character), window_(window), screen_(renderer) {}

  void Run() {
    for (Uint32 before = SDL_GetTicks(); !hasQuit_;) {
      for (SDL_Event event; SDL_PollEvent(&event);) Handle(event);
      if (character_.ReloadIfSaved()) SDL_Log("Reloaded. %s", character_.ErrorText());

      const Uint32 now = SDL_GetTicks();
      Update(isPaused_ ? 0 : (now - before) / 1000.0);
      before = now;

      screen_.Draw(arena_, showsBoxes_);
      SDL_SetWindowTitle(window_, Title().c_str());
      SDL_Delay(4);  // Without vsync, the loop would take a whole core.
    }
  }

 private:
  void Update(double seconds) {
    arena_.Update(seconds);
    sounds_.PlayEventsOf(arena_.hero);
    sounds_.PlayEventsOf(arena_.dummy);
    for (const keyreel::Hit& hit : arena_.world.Hits()) {
      SDL_Log("%s hits for %d, and leaves %d.", hit.attacker->Doing().text, hit.damage, hit.target->Health());
    }
  }

  void Handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) hasQuit_ = true;
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return;
    const SDL_Scancode key = event.key.keysym.scancode;
    const bool isDown = event.type == SDL_KEYDOWN, isPress = isDown && !event.key.repeat;

    // The first four are keys of Keyreel's play-test too.
    switch (key) {
      case SDL_SCANCODE_ESCAPE:
        hasQuit_ = true;
        break;
      case SDL_SCANCODE_B:
        if (isPress) showsBoxes_ = !showsBoxes_;
        break;
      case SDL_SCANCODE_P:
        if (isPress) TogglePause();
        break;
      case SDL_SCANCODE_PERIOD:
        if (isDown && isPaused_) Step();
        break;
      default:
        // The character has the keys that the designer chose. A game with its own keys calls Set(pip::kJump, isDown).
        arena_.hero.SetKey(CodeOf(key).c_str(), isDown);
    }
  }

  void TogglePause() {
    isPaused_ = !isPaused_;
    steps_ = 0;
  }

  void Step() {
    Update(1 / pip::kEngine.rate);
    ++steps_;
  }

  std::string Title() const {
    if (!character_.Errors().empty()) return std::string("Pip | ") + character_.ErrorText();
    if (!isPaused_) return "Pip | Arrows walk, Shift runs, Space jumps, X attacks | B shows boxes, P pauses";
    const keyreel::Sprite pose = arena_.hero.Sprites()[0];
    return "Pip | Paused, and . steps | Step " + std::to_string(steps_) + ": " + pose.animation + ", keyframe " +
           std::to_string(pose.frame + 1) + ", dummy " + std::to_string(arena_.dummy.Health());
  }

  keyreel::Character character_;
  Arena arena_;
  SDL_Window* window_;
  Screen screen_;
  Sounds sounds_;
  bool hasQuit_ = false, showsBoxes_ = false, isPaused_ = false;
  int steps_ = 0;
};

int main(int, char**) {
  // After an error, what could be read still plays. The title shows the error until a save fixes it.
  keyreel::Character character;
  if (!character.Load(pip::kCharacter)) SDL_Log("%s", character.ErrorText());

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(3 * kWidth, 3 * kHeight, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
    SDL_Log("There is no window: %s", SDL_GetError());
    return 1;
  }
  Game(character, window, renderer).Run();
  SDL_Quit();
  return 0;
}
