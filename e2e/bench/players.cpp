// Times keyreel.h. It runs in a folder that has Pip and his header of names, and prints `NAME: TIME` lines.
//
//   players ROUNDS PLAYERS CHARACTERS
#include <ctime>
#include <random>

#include "keyreel_pip.h"

namespace pip = keyreel::pip;

constexpr float kDelta = 1.0f / 60;
constexpr int kFrames = 120;

static void Check(bool holds, const char* fault) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", fault);
  std::exit(1);
}

// Microseconds of processor time a frame. The volatile pointer stops the compiler from joining or dropping frames.
template <class Scene>
double Timed(Scene& scene, void (*volatile frame)(Scene&)) {
  const std::clock_t began = std::clock();
  for (int count = 0; count < kFrames; ++count) frame(scene);
  return 1e6 * (std::clock() - began) / CLOCKS_PER_SEC / kFrames;
}

static void Print(const std::string& name, double time) { std::printf("%s: %g\n", name.c_str(), time); }

// What a game hands to its renderer.
struct Quad {
  keyreel::Rect source, target;
};

// The baseline: the course's rule and nothing else, with a plain pointer to its clip.
class BareAnimator {
 public:
  struct Clip {
    struct Keyframe {
      keyreel::Rect source;
      float time;
    };
    std::vector<Keyframe> keyframes;
    bool loops;

    bool Load(const keyreel::Source& source) {
      tinyxml2::XMLDocument document;
      if (document.LoadFile(source.path) != tinyxml2::XML_SUCCESS) return false;
      loops = document.RootElement()->BoolAttribute("Loop");
      for (auto* tag = document.RootElement()->FirstChildElement(); tag; tag = tag->NextSiblingElement()) {
        const auto number = [&](const char* name) { return tag->FloatAttribute(name); };
        keyframes.push_back({{number("OffsetX"), number("OffsetY"), number("SizeX"), number("SizeY")}, number("Time")});
      }
      return true;
    }
  };

  void Play(const Clip& clip) { clip_ = &clip; }

  void Update(float delta) {
    elapsed_ += delta;
    if (elapsed_ < clip_->keyframes[index_].time) return;
    elapsed_ = 0;
    if (++index_ == clip_->keyframes.size()) index_ = clip_->loops ? 0 : index_ - 1;
  }

  Quad At(float x, float y) const { return {clip_->keyframes[index_].source, {x - 24, y - 24, 48, 48}}; }

 private:
  const Clip* clip_ = nullptr;
  float elapsed_ = 0;
  std::uint32_t index_ = 0;
};

// Both kinds get the same clips in the same phases.
template <class Player, class Clip>
struct Flock {
  std::vector<Clip> clips;
  std::vector<Player> players;
  std::vector<keyreel::Vec2> places;
  std::vector<Quad> quads;

  Flock(const std::vector<keyreel::Source>& sources, std::size_t count)
      : clips(sources.size()), players(count), quads(count) {
    for (std::size_t each = 0; each < clips.size(); ++each) Check(clips[each].Load(sources[each]), sources[each].path);
    std::minstd_rand random;
    for (Player& player : players) {
      player.Play(clips[random() % clips.size()]);
      for (auto ahead = random() % 60; ahead > 0; --ahead) player.Update(kDelta);
      places.push_back({static_cast<float>(random() % 1920), static_cast<float>(random() % 1080)});
    }
  }

  static void Update(Flock& flock) {
    for (Player& player : flock.players) player.Update(kDelta);
  }

  static void UpdateAndDraw(Flock& flock) {
    for (std::size_t each = 0; each < flock.players.size(); ++each) {
      flock.players[each].Update(kDelta);
      const auto sprite = flock.players[each].At(flock.places[each].x, flock.places[each].y);
      flock.quads[each] = {sprite.source, sprite.target};
    }
  }
};

static void Race(const std::string& name, const std::vector<keyreel::Source>& sources, std::size_t count) {
  Flock<keyreel::Player, keyreel::Animation> ours(sources, count);
  Flock<BareAnimator, BareAnimator::Clip> bare(sources, count);
  Print(name, Timed(ours, ours.Update));
  Print(name + ", bare", Timed(bare, bare.Update));
  Print(name + ", drawn", Timed(ours, ours.UpdateAndDraw));
  Print(name + ", drawn, bare", Timed(bare, bare.UpdateAndDraw));
  const auto isSame = [](const Quad& a, const Quad& b) { return a.source.x == b.source.x && a.source.y == b.source.y; };
  Check(std::equal(ours.quads.begin(), ours.quads.end(), bare.quads.begin(), isSame), "They show different keyframes.");
}

// Characters in one street, 40 pixels apart, who press buttons at random. The dead get up again.
struct Brawl {
  keyreel::World world;
  std::vector<keyreel::Actor*> actors;
  std::minstd_rand random;
  std::size_t hits = 0;

  Brawl(const keyreel::Character& character, std::size_t count) {
    for (std::size_t each = 0; each < count; ++each) {
      actors.push_back(&world.Add(character, 40.0 * each, 0));
    }
  }

  static void Update(Brawl& brawl) {
    const keyreel::Name buttons[] = {pip::kLeft, pip::kRight, pip::kRun, pip::kJump, pip::kAttack, pip::kAttack};
    for (keyreel::Actor* actor : brawl.actors) {
      if (actor->IsDead() && actor->IsFinished()) actor->Restart(actor->X(), actor->Y());
      if (brawl.random() % 4 > 0) continue;
      const keyreel::Name button = buttons[brawl.random() % 6];
      actor->Set(button, brawl.random() % 2 == 0);
    }
    brawl.world.Update(kDelta);
    brawl.hits += brawl.world.Hits().size();
  }
};

// The first frames only let the fights begin.
static void Fight(const std::string& name, const keyreel::Character& character, std::size_t count) {
  Brawl brawl(character, count);
  Timed(brawl, brawl.Update);
  brawl.hits = 0;
  Print(name, Timed(brawl, brawl.Update));
  Check(brawl.hits >= count / 2, "They hardly fight.");
}

int main(int count, char** args) {
  Check(count == 4, "players ROUNDS PLAYERS CHARACTERS");
  const std::size_t players = std::strtoul(args[2], nullptr, 10), characters = std::strtoul(args[3], nullptr, 10);
  keyreel::Character character;
  if (!character.Load(pip::kCharacter)) Check(false, character.ErrorText());
  using namespace pip::animations;
  for (int round = std::atoi(args[1]); round > 0; --round) {
    Race("loops", {kIdle, kWalk, kRun, kFall}, players);
    Race("mixed", {kIdle, kWalk, kRun, kFall, kAttack, kJump, kHurt, kDeath}, players);
    Fight("brawl", character, characters);
    Fight("large brawl", character, 10 * characters);
  }
}
