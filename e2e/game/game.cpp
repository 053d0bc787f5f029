// A stand-in for the game: it loads Animation XML with real tinyxml2, and plays it by the game's rule.
//
//   game load FILE...             one JSON line a file: what the game sees
//   game play FILE RATE UPDATES   the keyframe's index after each update
#include <tinyxml2.h>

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
  std::vector<Keyframe> keyframes;
};

static bool Load(tinyxml2::XMLDocument& document, const char* path, Clip& clip) {
  if (document.LoadFile(path) != tinyxml2::XML_SUCCESS || !document.RootElement()) return false;
  const tinyxml2::XMLElement* root = document.RootElement();
  clip.name = root->Attribute("Name");
  clip.loop = root->BoolAttribute("Loop");
  // Every child counts, whatever its name.
  for (auto* child = root->FirstChildElement(); child; child = child->NextSiblingElement()) {
    clip.keyframes.push_back({child->FloatAttribute("OffsetX"), child->FloatAttribute("OffsetY"),
                              child->FloatAttribute("SizeX"), child->FloatAttribute("SizeY"),
                              child->FloatAttribute("Time")});
  }
  return true;
}

// The name as hexadecimal bytes and numbers as strings, so that any value makes valid JSON.
static void Print(const Clip& clip) {
  std::printf("{\"name\":%s", clip.name ? "\"" : "null");
  for (const char* byte = clip.name; byte && *byte; ++byte) std::printf("%02x", static_cast<unsigned char>(*byte));
  std::printf("%s,\"loop\":%s,\"keyframes\":[", clip.name ? "\"" : "", clip.loop ? "true" : "false");
  const char* separator = "";
  for (const Keyframe& k : clip.keyframes) {
    std::printf("%s[\"%.9g\",\"%.9g\",\"%.9g\",\"%.9g\",\"%.9g\"]", separator, k.x, k.y, k.width, k.height, k.time);
    separator = ",";
  }
  std::puts("]}");
}

static void Play(const Clip& clip, double rate, int updates) {
  const float delta = static_cast<float>(1 / rate);
  float elapsed = 0;
  size_t index = 0;
  for (int update = 0; update < updates; ++update) {
    elapsed += delta;
    if (elapsed >= clip.keyframes[index].time) {
      elapsed = 0;
      if (index + 1 < clip.keyframes.size()) ++index;
      else if (clip.loop) index = 0;
    }
    std::printf("%zu\n", index);
  }
}

int main(int count, char** args) {
  const bool plays = count == 5 && std::strcmp(args[1], "play") == 0;
  for (int file = 2; file < (plays ? 3 : count); ++file) {
    tinyxml2::XMLDocument document;
    Clip clip;
    if (!Load(document, args[file], clip)) std::puts("null");
    else if (plays) Play(clip, std::strtod(args[3], nullptr), std::atoi(args[4]));
    else Print(clip);
  }
}
