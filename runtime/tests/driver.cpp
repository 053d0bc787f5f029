// Lets a test use keyreel.h: it reads one call a line, with tabs between the words, and answers with one line of JSON.
// It aborts if anything that a game does in each frame allocates.
#ifdef GAME_XML_SOURCE
#include GAME_XML_SOURCE
#define KEYREEL_XML Xml
#endif

#include <iostream>
#include <thread>
#include <utility>

#include "../keyreel.h"

static bool mayAllocate = true;

void* operator new(std::size_t size) {
  if (mayAllocate) return std::malloc(size);
  std::fputs("It allocated in a frame.\n", stderr);
  std::abort();
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace {

using namespace keyreel;

struct InFrame {
  InFrame() { mayAllocate = false; }
  ~InFrame() { mayAllocate = true; }
};

std::map<std::string, Character> characters;
std::map<std::string, Animation> animations;
std::vector<Actor*> actors;
World world;
Player player;

void Print(double number) { std::printf("%.17g", number); }
void Print(bool flag) { std::printf(flag ? "true" : "false"); }
void Print(int number) { std::printf("%d", number); }

void Print(const char* text) {
  std::putchar('"');
  for (; *text; ++text) {
    const auto byte = static_cast<unsigned char>(*text);
    std::printf(byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
  }
  std::putchar('"');
}

void Print(const std::string& text) { Print(text.c_str()); }
void Print(Name name) { Print(name.text); }
void Print(Vec2 at) { std::printf("[%.17g,%.17g]", at.x, at.y); }
void Print(Rect area) { std::printf("[%.17g,%.17g,%.17g,%.17g]", area.x, area.y, area.width, area.height); }
void Print(const Sheet* sheet);
void Print(const WorldBox& box);
void Print(const WorldPoint& point);
void Print(const Sprite& sprite);
void Print(const FiredEvent& event);
void Print(const Hit& hit);
void Print(const Error& error);
void Print(const Actor* actor);

template <class Items>
auto Print(const Items& items) -> decltype(items.begin(), void()) {
  const char* separator = "";
  std::putchar('[');
  for (const auto& item : items) {
    std::printf("%s", separator);
    Print(item);
    separator = ",";
  }
  std::putchar(']');
}

// One object: `Json()("x", 1)("y", 2)`.
class Json {
 public:
  Json() { std::putchar('{'); }
  ~Json() { std::putchar('}'); }

  template <class Value>
  Json& operator()(const char* key, const Value& value) {
    std::printf("%s\"%s\":", separator_, key);
    Print(value);
    separator_ = ",";
    return *this;
  }

 private:
  const char* separator_ = "";
};

int NumberOf(const Actor* actor) {
  return static_cast<int>(std::find(actors.begin(), actors.end(), actor) - actors.begin());
}

// clang-format off
void Print(const Sheet* sheet) {
  Json()("path", sheet->path)("colorKey", sheet->hasColorKey ? static_cast<int>(sheet->colorKey) : -1)
        ("id", static_cast<double>(sheet->id % 1000000007))("revision", static_cast<double>(sheet->revision % 1000000007));
}

void Print(const WorldBox& box) { Json()("name", box.name)("hits", box.kind == BoxKind::kHit)("area", box.area); }
void Print(const WorldPoint& point) { Json()("name", point.name)("at", point.at); }
void Print(const FiredEvent& event) { Json()("name", event.name)("value", event.value)("path", event.path)("at", event.at); }
void Print(const Error& error) { Json()("file", error.file)("line", error.line)("isMissing", error.isMissing); }

void Print(const Sprite& sprite) {
  Json()("animation", sprite.animation)("frame", sprite.frame)("sheet", sprite.sheet)("source", sprite.source)
        ("target", sprite.target)("mirrored", sprite.mirrored)("pivot", sprite.pivot)("boxes", sprite.boxes)
        ("points", sprite.points);
}

void Print(const Hit& hit) {
  Json()("attacker", NumberOf(hit.attacker))("target", NumberOf(hit.target))("box", hit.box)("damage", hit.damage)
        ("area", hit.area);
}

void Print(const Actor* actor) {
  if (!actor) return Print(false);
  Json()("doing", actor->Doing())("x", actor->X())("y", actor->Y())("facing", actor->Facing())
        ("isAtWall", actor->IsAtWall())("isOnGround", actor->IsOnGround())("isStunned", actor->IsStunned())("isDead", actor->IsDead())
        ("isFinished", actor->IsFinished())("health", actor->Health())("combo", actor->Combo())
        ("sprites", actor->Sprites())("hurts", actor->HurtBoxes())("events", actor->Events());
}
// clang-format on

struct Call {
  std::vector<std::string> words;

  bool Is(const char* name) const { return words[0] == name; }
  const char* Text(std::size_t place) const { return place < words.size() ? words[place].c_str() : ""; }
  double Number(std::size_t place) const { return std::strtod(Text(place), nullptr); }
  int Whole(std::size_t place) const { return std::atoi(Text(place)); }
  bool Flag(std::size_t place) const { return Text(place) == std::string("true"); }

  Rect Area() const {
    const auto at = [this](std::size_t place) { return static_cast<float>(Number(place)); };
    return {at(1), at(2), at(3), at(4)};
  }
};

// `load ID PATH RATE DIALECT MILLISECONDS PASSES ROOT SHEET`, `reload ID`, `await ID` or `look ID`.
template <class Loaded>
void UseFiles(Loaded& asset, const Call& call) {
  bool result = false;
  if (call.Is("load")) {
    const Engine engine{call.Number(3), static_cast<Dialect>(call.Whole(4)), call.Flag(5), call.Flag(6)};
    result = asset.Load({call.Text(2), engine, call.Text(8)}, call.Text(7));
  } else if (call.Is("reload")) {
    result = asset.Reload();
  } else {
    // A look takes as long as the header may wait between two of its own.
    for (int tries = call.Is("look") ? 25 : 3000; tries > 0 && !(result = asset.ReloadIfSaved()); --tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  Json()("result", result)("errors", asset.Errors())("text", asset.ErrorText());
}

bool UseActor(Actor*& actor, const Call& call) {
  const InFrame frame;
  if (call.Is("key")) return actor->SetKey(call.Text(2), call.Flag(3));
  if (call.Is("set")) actor->Set(Name(call.Text(2)), call.Flag(3));
  if (call.Is("tap")) actor->Tap(Name(call.Text(2)));
  if (call.Is("launch")) actor->Launch(call.Number(2));
  if (call.Is("face")) actor->Face(call.Whole(2), call.Whole(3));
  if (call.Is("moveTo")) actor->MoveTo(call.Number(2), call.Number(3));
  if (call.Is("restart")) actor->Restart(call.Number(2), call.Number(3));
  if (call.Is("ground")) actor->SetGround(call.Number(2));
  if (call.Is("team")) actor->SetTeam(call.Whole(2));
  if (call.Is("health")) actor->SetHealth(call.Whole(2));
  if (call.Is("become")) actor->Become(characters.at(call.words[2]));
  if (call.Is("remove")) world.Remove(*std::exchange(actor, nullptr));
  return true;
}

void Answer(const Call& call) {
  if (call.Is("load") || call.Is("reload") || call.Is("await") || call.Is("look")) {
    const std::string& id = call.words[1];
    return detail::StartsWith(id, "clip") ? UseFiles(animations[id], call) : UseFiles(characters[id], call);
  }
  if (call.Is("update")) {
    const InFrame frame;
    world.Update(call.Number(1));
    Json()("actors", actors)("hits", world.Hits());
  } else if (call.Is("advance")) {
    const InFrame frame;
    const double x = call.Number(2), y = call.Number(3);
    player.Update(call.Number(1));
    Json json;
    json("sprite", player.At(x, y, call.Flag(4)))("events", player.Events(x, y, call.Flag(4)));
    json("isFinished", player.IsFinished());
  } else if (call.Is("play")) {
    const Animation& animation = animations[call.words[1]];
    const InFrame frame;
    player.Play(animation);
    Print(player.IsPlaying(animation));
  } else if (call.Is("add")) {
    actors.push_back(&world.Add(characters[call.words[1]], call.Number(2), call.Number(3)));
    Print(actors.back());
  } else if (call.Is("wall") || call.Is("platform")) {
    call.Is("wall") ? world.AddWall(call.Area()) : world.AddPlatform(call.Area());
    Print(true);
  } else if (call.Is("noWalls")) {
    world.ClearWallsAndPlatforms();
    Print(true);
  } else if (call.Is("copy")) {
    characters[call.words[2]] = characters[call.words[1]];
    Print(true);
  } else if (call.Is("clear")) {
    world = World();
    player = Player();
    actors.clear();
    Print(true);
  } else {
    Print(UseActor(actors.at(static_cast<std::size_t>(call.Whole(1))), call));
  }
}

}  // namespace

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    Call call{{""}};
    for (const char letter : line) letter == '\t' ? call.words.push_back("") : call.words.back().push_back(letter);
    Answer(call);
    std::putchar('\n');
    std::fflush(stdout);
  }
}
