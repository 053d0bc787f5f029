// Plays the sounds of keyframes.
#ifndef SOUNDS_H
#define SOUNDS_H

#include <SDL2/SDL_mixer.h>

#include <map>
#include <memory>
#include <string>

#include "keyreel.h"

class Sounds {
 public:
  Sounds() {
    if (Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 512) != 0) SDL_Log("There is no sound: %s", SDL_GetError());
  }

  // Call it after each update of the world.
  void PlayEventsOf(const keyreel::Actor& actor) {
    for (const keyreel::FiredEvent& event : actor.Events()) {
      if (*event.path == '\0') continue;
      std::shared_ptr<Mix_Chunk>& sound = loaded_[event.path];
      if (!sound) sound.reset(Mix_LoadWAV(event.path), Mix_FreeChunk);
      Mix_PlayChannel(-1, sound.get(), 0);
    }
  }

 private:
  std::map<std::string, std::shared_ptr<Mix_Chunk>> loaded_;
};

#endif  // SOUNDS_H
