// A stand-in for the game: it loads Animation XML with real tinyxml2, and plays it by the game's rule.
//
//   game DIALECT load FILE...             one JSON line a file: what the game sees
//   game DIALECT play FILE RATE UPDATES   the keyframe's index after each update
#ifdef GAME_XML_SOURCE
// A real game's own copy of tinyxml2, which has its own namespace.
#include GAME_XML_SOURCE
namespace tinyxml2 = Xml;
#else
#include <tinyxml2.h>
#endif

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

struct Keyframe {
  float x, y, width, height, time;
};

struct Clip {
  const char* name = nullptr;
  bool loop = false;
  const char* texture = nullptr;
  float textureWidth = 0, textureHeight = 0;
  std::vector<Keyframe> keyframes;
};

struct Engine {
  bool isFork, isSister;
};

static bool Load(Engine engine, tinyxml2::XMLDocument& document, const char* path, Clip& clip) {
  if (document.LoadFile(path) != tinyxml2::XML_SUCCESS || !document.RootElement()) return false;
  const tinyxml2::XMLElement* root = document.RootElement();
  clip.name = root->Attribute("Name");
  clip.loop = engine.isSister ? root->UnsignedAttribute("Type") == 1 : root->BoolAttribute("Loop");
  clip.texture = root->Attribute("TexturePath");
  clip.textureWidth = root->FloatAttribute("TextureSizeX");
  clip.textureHeight = root->FloatAttribute("TextureSizeY");
  // Every child counts, whatever its name.
  for (auto* child = root->FirstChildElement(); child; child = child->NextSiblingElement()) {
    clip.keyframes.push_back({child->FloatAttribute(engine.isFork ? "offsetX" : "OffsetX"),
                              child->FloatAttribute(engine.isFork ? "offsetY" : "OffsetY"),
                              child->FloatAttribute("SizeX"), child->FloatAttribute("SizeY"),
                              child->FloatAttribute(engine.isFork ? "time" : "Time")});
  }
  return true;
}

// The sister engine opens the sheet from the folder that it runs in.
static void PrintSheet(const Clip& clip) {
  std::FILE* sheet = clip.texture ? std::fopen(clip.texture, "rb") : nullptr;
  std::printf(",\"sheet\":{\"opens\":%s,\"width\":%.9g,\"height\":%.9g}", sheet ? "true" : "false", clip.textureWidth,
              clip.textureHeight);
  if (sheet) std::fclose(sheet);
}

// The name as hexadecimal bytes and numbers as strings, so that any value makes valid JSON.
static void Print(Engine engine, const Clip& clip) {
  std::printf("{\"name\":%s", clip.name ? "\"" : "null");
  for (const char* byte = clip.name; byte && *byte; ++byte) std::printf("%02x", static_cast<unsigned char>(*byte));
  std::printf("%s,\"loop\":%s", clip.name ? "\"" : "", clip.loop ? "true" : "false");
  if (engine.isSister) PrintSheet(clip);
  std::printf(",\"keyframes\":[");
  const char* separator = "";
  for (const Keyframe& k : clip.keyframes) {
    std::printf("%s[\"%.9g\",\"%.9g\",\"%.9g\",\"%.9g\",\"%.9g\"]", separator, k.x, k.y, k.width, k.height, k.time);
    separator = ",";
  }
  std::puts("]}");
}

static void Play(Engine engine, const Clip& clip, double rate, int updates) {
  const float delta = static_cast<float>((engine.isSister ? 1000 : 1) / rate);
  float elapsed = 0;
  size_t index = 0;
  for (int update = 0; update < updates; ++update) {
    elapsed += delta;
    const float time = clip.keyframes[index].time;
    if (engine.isSister ? elapsed > time : elapsed >= time) {
      elapsed = 0;
      if (index + 1 < clip.keyframes.size()) ++index;
      else if (clip.loop) index = 0;
    }
    std::printf("%zu\n", index);
  }
}

int main(int count, char** args) {
  if (count < 4) return 2;
  const Engine engine{std::strcmp(args[1], "fork") == 0, std::strcmp(args[1], "sister") == 0};
  const bool plays = count == 6 && std::strcmp(args[2], "play") == 0;
  for (int file = 3; file < (plays ? 4 : count); ++file) {
    tinyxml2::XMLDocument document;
    Clip clip;
    if (!Load(engine, document, args[file], clip)) std::puts("null");
    else if (plays) Play(engine, clip, std::strtod(args[4], nullptr), std::atoi(args[5]));
    else Print(engine, clip);
  }
}
