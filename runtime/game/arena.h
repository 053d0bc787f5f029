// The game itself: a level, and two actors in it. It knows nothing of SDL.
#ifndef ARENA_H
#define ARENA_H

#include "keyreel_pip.h"

namespace pip = keyreel::pip;

// In pixels of the art.
constexpr int kWidth = 320, kHeight = 180, kFloor = 152, kHeroStart = 120, kDummyStart = 164;

constexpr keyreel::Rect kWalls[] = {{-16, 0, 16, kFloor}, {kWidth, 0, 16, kFloor}, {280, 120, 40, 32}};
constexpr keyreel::Rect kPlatforms[] = {{24, 112, 56, 6}, {104, 80, 56, 6}, {192, 88, 56, 6}};

struct Arena {
  keyreel::World world;
  keyreel::Actor& hero;
  keyreel::Actor& dummy;  // Another Pip, whose buttons nobody presses.

  explicit Arena(const keyreel::Character& character)
      : hero(world.Add(character, kHeroStart, kFloor)), dummy(world.Add(character, kDummyStart, kFloor)) {
    for (const keyreel::Rect& wall : kWalls) world.AddWall(wall);
    for (const keyreel::Rect& platform : kPlatforms) world.AddPlatform(platform);
    dummy.Face(-1, 0);
  }

  void Update(double seconds) {
    world.Update(seconds);
    if (dummy.IsDead() && dummy.IsFinished()) {
      dummy.Restart(kDummyStart, kFloor);
      dummy.Face(hero.X() < dummy.X() ? -1 : 1, 0);
    }
  }
};

#endif  // ARENA_H
