// Written by Keyreel: plays a character with keyreel.h, and prints the same trace as `keyreel play --json`.
//
//   g++ -std=c++14 trace.cpp -ltinyxml2 -o trace
//   ./trace FOLDER KEYS UPDATES
//
// FOLDER holds the character, or is its NAME.character.xml. KEYS is a file with a line such as `5 down KeyX` for each
// change of a key. This is a program of its own, so leave it out of your game's project.
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#ifdef _MSC_VER
#pragma comment(lib, "shell32")
#endif
#endif

#include "keyreel.h"

namespace {

using namespace keyreel::detail;

// The Game Settings of each character, by the name of its file.
const std::map<std::string, keyreel::Engine> kEngines = {
    // The export lists them here.
};

struct Change {
  std::string key;
  bool isDown;
};

using Script = std::multimap<double, Change>;

[[noreturn]] void Fail(const std::string& message, int code = 1) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(code);
}

bool IsNumber(const std::string& text) { return !text.empty() && text.find_first_not_of("0123456789") == text.npos; }

std::string CharacterFileIn(const std::string& folder) {
  if (Stamp(Native(folder)).isFile) return folder;
  const std::string ending = ".character.xml";
  std::vector<std::string> names = NamesIn(Native(folder));
  RemoveIf(names, [&](const std::string& name) {
    return name.size() <= ending.size() || Folded(name.substr(name.size() - ending.size())) != ending;
  });
  if (names.empty()) Fail(folder + ": There is no NAME.character.xml here. `keyreel export --format cpp` stores it.");
  if (names.size() == 1) return folder + "/" + names[0];
  const std::string own = Folded(Split("./" + folder, "/\\").back()) + ending;
  const std::string* ofFolder = FindIf(names, [&](const std::string& name) { return Folded(name) == own; });
  if (!ofFolder) Fail(folder + ": It has several characters. Name the file of one, such as " + names[0] + ".");
  return folder + "/" + *ofFolder;
}

keyreel::Engine EngineOf(const std::string& file) {
  const auto listed = kEngines.find(FileNameOf(file));
  if (listed != kEngines.end()) return listed->second;
  std::fprintf(stderr, "%s: warning: It was not exported with this program, so it plays at 60 Hz.\n", file.c_str());
  return {};
}

bool IsKeyName(const std::string& name) {
  const auto isNumbered = [&](const std::string& start, std::size_t mostDigits) {
    const std::string rest = StartsWith(name, start.c_str()) ? name.substr(start.size()) : "";
    return IsNumber(rest) && rest.size() <= mostDigits;
  };
  const std::vector<std::string> others = Split(
      "arrowleft arrowright arrowup arrowdown space enter backspace capslock shiftleft shiftright controlleft "
      "controlright altleft altright backquote backslash bracketleft bracketright comma equal minus period quote "
      "semicolon slash insert delete home end pageup pagedown tab escape numpadadd numpadsubtract numpadmultiply "
      "numpaddivide numpaddecimal numpadenter",
      " ");
  return (name.size() == 4 && StartsWith(name, "key") && name[3] >= 'a' && name[3] <= 'z') || isNumbered("digit", 1) ||
         isNumbered("numpad", 1) || isNumbered("f", 2) || isNumbered("pad", 2) ||
         std::find(others.begin(), others.end(), name) != others.end();
}

// A character may also have keys that have no usual name.
bool IsBound(const std::string& name, const std::string& characterFile) {
  bool isBound = false;
  ReadXml(characterFile, [&](const Tag& root) {
    for (const Tag& tag : root.Children()) {
      for (const Id key : ReadKeys(tag)) isBound = isBound || key == IdOf(name.c_str());
    }
  });
  return isBound;
}

std::vector<std::string> LinesOf(const std::string& path) {
  std::string text;
  if (!ReadBytes(Native(path), Stamp(Native(path)), text)) Fail(path + ": It cannot be opened.");
  if (text.find('\0') != text.npos) Fail(path + ": It is not saved as UTF-8.");
  std::vector<std::string> lines{""};
  for (std::size_t at = StartsWith(text, "\xef\xbb\xbf") ? 3 : 0; at < text.size(); ++at) {
    const bool isEnd = text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n');
    if (isEnd) lines.emplace_back();
    if (!isEnd && text[at] != '"') lines.back() += text[at];
  }
  return lines;
}

Script ReadScript(const std::string& path, const std::string& characterFile) {
  Script script;
  int number = 0;
  for (const std::string& line : LinesOf(path)) {
    const std::string place = path + ":" + std::to_string(++number) + ": ";
    const std::vector<std::string> words = Split(Folded(line.substr(0, line.find('#'))), " \t\r,;");
    if (words.empty() || (words.size() == 3 && words[0] == "update")) continue;
    if (words.size() != 3 || !IsNumber(words[0]) || !IsOneOf(words[1], {"down", "up"})) {
      Fail(place + "This is not a change of a key. Write the update, down or up, and the key: 5 down KeyX");
    }
    const std::string key = KeyNamed(words[2]);
    if (!IsKeyName(key) && !IsBound(key, characterFile)) {
      Fail(place + "This is not the name of a key. Names look like KeyX, ArrowLeft, Space and Pad0.");
    }
    script.insert({std::strtod(words[0].c_str(), nullptr), {key, words[1] == "down"}});
  }
  return script;
}

// What could move a terminal's cursor, or turn its text around, is written as a number.
std::string Quoted(const std::string& text) {
  const std::string special = "\"\\\b\f\n\r\t", letters = "\"\\bfnrt";
  const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0u; };
  std::string json = "\"";
  for (std::size_t at = 0, length = 1; at < text.size(); at += length) {
    length = byte(at) == 0xe2 ? 3 : byte(at) == 0xc2 ? 2 : 1;
    const unsigned code = length == 3 ? 0x2000 | (byte(at + 1) & 63) << 6 | (byte(at + 2) & 63) : byte(at + length - 1);
    const bool isUnsafe = code < ' ' || code == 0x7f || (length == 2 && code < 0xa0) ||
                          (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    char number[8];
    std::snprintf(number, sizeof number, "\\u%04x", code);
    const std::size_t known = special.find(text[at]);
    json += known != special.npos ? std::string{'\\', letters[known]} : isUnsafe ? number : text.substr(at, length);
  }
  return json + "\"";
}

void Print(const keyreel::Actor& actor) {
  const keyreel::Sprite sprite = actor.Sprites()[0];
  std::printf("    {\n      \"animation\": %s,\n      \"frame\": %d,\n", Quoted(sprite.animation).c_str(),
              sprite.frame);
  std::printf("      \"x\": %.17g,\n      \"y\": %.17g,\n", actor.X(), actor.Y());
  std::printf("      \"mirrored\": %s,\n      \"events\": [", sprite.mirrored ? "true" : "false");
  const char* separator = "";
  for (const keyreel::FiredEvent& event : actor.Events()) {
    std::printf("%s\n        {\n          \"name\": %s,\n          \"value\": %s\n        }", separator,
                Quoted(event.name.text).c_str(), Quoted(event.value).c_str());
    separator = ",";
  }
  std::printf("%s]\n    }", actor.Events().empty() ? "" : "\n      ");
}

// In UTF-8, as keyreel.h takes its paths. On Windows, those that main() gets are in the system's code page.
std::vector<std::string> ArgumentsOf(int count, char** given) {
  std::vector<std::string> args(given, given + count);
#ifdef _WIN32
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  args.clear();
  for (int index = 0; index < count; ++index) args.push_back(Utf8(wide[index]));
  LocalFree(wide);
#endif
  return args;
}

}  // namespace

int main(int count, char** given) {
  const std::vector<std::string> args = ArgumentsOf(count, given);
  if (args.size() != 4 || !IsNumber(args[3]) || std::strtod(args[3].c_str(), nullptr) > 200000) {
    Fail("usage: trace FOLDER KEYS UPDATES, with 200000 updates at most", 2);
  }
  const std::string file = CharacterFileIn(args[1]);
  const keyreel::Engine engine = EngineOf(file);
  keyreel::Character character;
  if (!character.Load({file.c_str(), engine})) std::fprintf(stderr, "%s\n", character.ErrorText());
  if (FindIf(character.Errors(), [](const keyreel::Error& error) { return !error.isMissing; })) return 1;
  const Script script = ReadScript(args[2], file);

  keyreel::World world;
  keyreel::Actor& actor = world.Add(character, 0, 0);
  auto next = script.begin();
  const int updates = std::atoi(args[3].c_str());
  std::printf("{\n  \"rate\": %.15g,\n  \"updates\": [", engine.rate);
  for (int update = 0; update < updates; ++update) {
    while (next != script.end() && next->first <= update &&
           actor.SetKey(next->second.key.c_str(), next->second.isDown)) {
      ++next;
    }
    world.Update(1 / engine.rate);
    std::printf("%s\n", update > 0 ? "," : "");
    Print(actor);
  }
  std::printf("%s]\n}\n", updates > 0 ? "\n  " : "");
}
