// keyreel.h: plays Keyreel's animations and characters in your game, as they play in the editor.
//
// It needs C++14 and tinyxml2 (5.0 or later). It does not draw, throws no exceptions and has no global variables. An
// update allocates no memory. Keyreel's "Use in Your Game..." writes this file and a names header, which has the
// constants for your character.
// MIT licence, copyright the Keyreel authors: use it in any game, and keep this line.
//
//
// A WHOLE CHARACTER
//
// A Character is the loaded data, and an Actor is one copy of it in the World. You give the actor its buttons and the
// world its time. The actor then walks, jumps, plays combos, hits and gets hit.
//
//   #include "keyreel_pip.h"
//
//   keyreel::Character pip;
//   if (!pip.Load(keyreel::pip::kCharacter)) std::puts(pip.ErrorText());
//   keyreel::World world;
//   keyreel::Actor& hero = world.Add(pip, 100, 200);
//
//   // In every frame:
//   pip.ReloadIfSaved();
//   hero.Set(keyreel::pip::kLeft, IsDown(LEFT));
//   hero.Set(keyreel::pip::kRight, IsDown(RIGHT));
//   hero.Set(keyreel::pip::kAttack, IsDown(FIRE));
//   world.Update(seconds);
//   for (const keyreel::Sprite& sprite : hero.Sprites())
//     Draw(sprite.sheet->path, sprite.source, sprite.target, sprite.mirrored);
//
// After an update, hero.Events() lists events such as sounds to play, and world.Hits() lists the new hits.
//
// An enemy is an actor whose buttons your code presses. A held button starts its move only once, so use Tap:
//
//   enemy.Set(keyreel::pip::kLeft, hero.X() < enemy.X() - 40);
//   if (isReady) enemy.Tap(keyreel::pip::kAttack);
//
// When its Health() is 0, call world.Remove(enemy), and do not use that actor again.
//
//
// ONE ANIMATION
//
// Use a Player if your game has its own logic. A Player plays one animation and does not move, so you tell it where it
// is. Call Restart to play the animation again from its start.
//
//   keyreel::Animation walk;
//   if (!walk.Load(keyreel::pip::animations::kWalk)) std::puts(walk.ErrorText());
//   keyreel::Player player;
//
//   // In every frame:
//   walk.ReloadIfSaved();
//   player.Play(walk);
//   player.Update(seconds);
//   const keyreel::Sprite sprite = player.At(100, 200);
//   Draw(sprite.sheet->path, sprite.source, sprite.target, sprite.mirrored);
//
//
// POSITIONS AND TIME
//
// Lengths are in pixels of the art, and y goes down. An actor's position is its pivot, which is usually between its
// feet. To zoom, or to make y go up, change the rectangles when you draw them.
//
// Give Update the real seconds since the last frame. It runs fixed updates at the rate in Keyreel's Game Settings, so a
// move takes the same time at any frame rate. A frame that is longer than one second counts as one second.
//
//
// GROUND AND WALLS
//
// Add your level's rectangles with world.AddWall and world.AddPlatform. An actor that starts above one of them uses
// them as its ground, and can fall out of the level. An actor that starts with nothing under it gets endless flat
// ground at that height. For a slope or your own physics, call actor.SetGround(y) in every frame.
//
// For collisions with walls, an actor has the size of its character's hurt box. It can climb steps of up to four
// pixels. In a top-down game, its depth is half of its width, and there are no platforms. Actors do not block each
// other.
//
//
// SAVING WHILE THE GAME RUNS
//
// ReloadIfSaved checks the files five times a second. Actors and players use a change at once, even in the middle of a
// move. If a file is missing, damaged or half written, its last good data is kept, and ErrorText says where the error
// is and what is wrong. The other files are still reloaded. Load a sheet's image again when its `revision` changes.
//
//   if (pip.ReloadIfSaved()) std::puts(pip.ErrorText());
//
// A Sprite, FiredEvent or Hit has pointers to the loaded data, and so does a copy of one. Use it before the next reload
// or update. To keep its text for longer, copy the text to a std::string. It is always safe to compare a Name.
//
//
// SETTINGS
//
// Define these for the whole project, or before every #include of this file.
//
//   KEYREEL_XML        The namespace of your tinyxml2, if you have renamed it. Include your copy before this file.
//   KEYREEL_NO_RELOAD  Removes the code that reloads files. Use it for the game that you ship.
//
// Paths are UTF-8. On Windows, Load also takes wide paths, and a sheet has a `widePath`.
//
//
// LIMITS
//
// - A file is refused if it has more than 32 MB, 200,000 keyframes, 200 moves, or 16 effects on one keyframe.
// - An actor can use up to 128 keys and buttons, and can show up to 8 effects at once.
// - One move or effect can make up to 64 hits.
// - In the names in files, upper and lower case are ignored only for the letters A to Z.
// - If an image is saved twice in one second with the same file size, the second save is not noticed.
// - Use a world, and everything in it, from only one thread.
//
//
// The rest of this file has six parts. You only need to read the first and the last.
//
//   1. What you give and get     3. Reading XML           5. The rules
//   2. Files                     4. From files to a rig   6. Animation, Player, Character, Actor and World
#ifndef KEYREEL_H
#define KEYREEL_H

#ifndef TINYXML2_INCLUDED
#include "tinyxml2.h"
#endif

#ifndef KEYREEL_XML
#define KEYREEL_XML tinyxml2
#endif

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <initializer_list>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#ifndef _WINDOWS_
// Declared here, so that this header does not bring the macros of <windows.h> into your game.
extern "C" __declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, unsigned long, const char*, int, wchar_t*,
                                                                   int);
extern "C" __declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned, unsigned long, const wchar_t*, int, char*,
                                                                   int, const char*, int*);
#endif
#else
#include <dirent.h>
#endif

namespace keyreel {

namespace detail {

using Id = std::uint64_t;

constexpr char Lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

// One step of FNV-1a. It multiplies in halves, since older Visual Studios warn of a constant that wraps around.
constexpr Id Mixed(Id id, Id more) {
  const Id half = 0xffffffffu, mixed = id ^ more, low = (mixed & half) * 0x1b3;
  const Id high = (mixed >> 32) * 0x1b3 + (low >> 32) + ((mixed & half) << 8);
  return (high & half) << 32 | (low & half);
}

// Names are compared by this number, so they stay the same through a reload and take no memory.
constexpr Id IdOf(const char* text, bool inAnyCase = false) {
  Id id = 0xcbf29ce484222325u;
  for (; *text; ++text) id = Mixed(id, static_cast<unsigned char>(inAnyCase ? Lower(*text) : *text));
  return id;
}

// A list whose items are made as you ask for them. Use it with `for`, or with size() and [].
template <class Items>
class View {
 public:
  struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = decltype(std::declval<Items>()[0]);
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = const value_type;

    const Items* items;
    std::size_t index;

    reference operator*() const { return (*items)[index]; }
    Cursor& operator++() { return *this = {items, index + 1}; }
    Cursor operator++(int) { return {items, index++}; }
    bool operator==(const Cursor& other) const { return index == other.index; }
    bool operator!=(const Cursor& other) const { return index != other.index; }
  };

  Cursor begin() const { return {self(), 0}; }
  Cursor end() const { return {self(), self()->size()}; }
  bool empty() const { return self()->size() == 0; }

 private:
  const Items* self() const { return static_cast<const Items*>(this); }
};

struct Box;
struct Spot;
struct Vec {
  std::int64_t x, y;
};

// The boxes or points of a keyframe, where they are in the world.
template <class Mark>
class Placed : public View<Placed<Mark>> {
 public:
  Placed() = default;
  Placed(const std::vector<Mark>& marks, Vec at, bool mirrored) : marks_(&marks), at_(at), mirrored_(mirrored) {}

  std::size_t size() const { return marks_ ? marks_->size() : 0; }
  auto operator[](std::size_t index) const { return (*marks_)[index].InWorld(at_, mirrored_); }

 private:
  const std::vector<Mark>* marks_ = nullptr;
  Vec at_{0, 0};
  bool mirrored_ = false;
};

}  // namespace detail

// ---------------------------------------------------------------------------------------------------------------------
// 1. What you give and get

// Of a control, move, role, event, box or point. Take it from the header of names, where a wrong one does not compile.
struct Name {
  const char* text;
  detail::Id id;

  constexpr explicit Name(const char* spelt = "") : text(spelt), id(detail::IdOf(spelt)) {}
  constexpr bool operator==(Name other) const { return id == other.id; }
  constexpr bool operator!=(Name other) const { return id != other.id; }
  constexpr bool operator<(Name other) const { return id < other.id; }
  constexpr bool operator==(const char* other) const { return id == detail::IdOf(other); }
  constexpr bool operator!=(const char* other) const { return id != detail::IdOf(other); }
};

enum class Dialect { kUnknown, kStandard, kFork, kSister };

// Keyreel's Game Settings. While the dialect is unknown, the files say how time is counted.
struct Engine {
  double rate = 60;  // Updates a second.
  Dialect dialect = Dialect::kUnknown;
  bool countsMilliseconds = false;
  bool mustPassTime = false;  // A keyframe ends when its time is passed, and not when it is reached.
};

// A file to load. A plain path will do, for a game at 60 updates a second.
struct Source {
  const char* path;
  Engine engine;
  const char* sheet;  // For animations that name none.

  constexpr Source(const char* file, Engine settings = {}, const char* image = "")
      : path(file), engine(settings), sheet(image) {}
};

struct Error {
  std::string file;
  int line;  // From 1, or 0 for the whole file.
  std::string cause;
  bool isMissing;  // This file is sound, but an animation or a sheet that it names is not there.
};

struct Vec2 {
  float x, y;
};

struct Rect {
  float x, y, width, height;
};

struct Sheet {
  std::string path;  // Ready to open. If no image was found, it is as the file has it, or empty.
#ifdef _WIN32
  std::wstring widePath;
#endif
  bool hasColorKey = false;
  std::uint32_t colorKey = 0;  // 0xRRGGBB, to be drawn as transparent.
  std::uint64_t id = 0;        // The same for the same path and colour key. Keep your textures by it.
  std::uint64_t revision = 0;  // Another number after the image has changed.
};

enum class BoxKind { kOther, kHit, kHurt };

struct WorldBox {
  Name name;
  BoxKind kind;
  Rect area;
};

struct WorldPoint {
  Name name;
  Vec2 at;
};

// One thing to draw: the `source` of the sheet at `target`, flipped from left to right if it is `mirrored`.
struct Sprite {
  const Sheet* sheet;  // Never null.
  Rect source;
  Rect target;
  bool mirrored;
  Vec2 pivot;
  const char* animation;                // The name of its file.
  int frame;                            // From 0.
  detail::Placed<detail::Box> boxes;    // A list of WorldBox.
  detail::Placed<detail::Spot> points;  // A list of WorldPoint.
};

// An event of a keyframe that has just begun.
struct FiredEvent {
  Name name;
  const char* value;
  const char* path;  // For a sound, its file, ready to open. Empty if there is none.
  Vec2 at;           // The event's point, or else the pivot.
};

class Actor;

// Its damage, stun and push are done already.
struct Hit {
  Actor* attacker;
  Actor* target;
  Name box;
  int damage;
  Rect area;  // Where the two boxes meet.
};

constexpr double kNoGround = 1e9;

namespace detail {

// <windows.h> makes macros of min and max.
template <class T>
constexpr T Least(T a, T b) {
  return b < a ? b : a;
}

template <class T>
constexpr T Most(T a, T b) {
  return a < b ? b : a;
}

// What is not a number gives `least`.
template <class T>
constexpr T Clamped(T value, T least, T most) {
  return value > least ? Least(value, most) : least;
}

template <class Items, class Test>
auto FindIf(Items& items, Test test) -> decltype(&*std::begin(items)) {
  const auto found = std::find_if(std::begin(items), std::end(items), test);
  return found == std::end(items) ? nullptr : &*found;
}

template <class Items, class Test>
void RemoveIf(Items& items, Test test) {
  items.erase(std::remove_if(items.begin(), items.end(), test), items.end());
}

inline std::string Folded(std::string text) {
  for (char& letter : text) letter = Lower(letter);
  return text;
}

inline std::string Trimmed(const std::string& text) {
  const char* spaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(spaces);
  return first == text.npos ? "" : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

// The parts that are not empty.
inline std::vector<std::string> Split(const std::string& text, const char* separators) {
  std::vector<std::string> parts;
  for (std::size_t from = 0, to = 0; (from = text.find_first_not_of(separators, to)) != text.npos;) {
    to = text.find_first_of(separators, from);
    parts.push_back(text.substr(from, to - from));
  }
  return parts;
}

inline bool IsOneOf(const std::string& text, std::initializer_list<const char*> words) {
  return std::find(words.begin(), words.end(), text) != words.end();
}

inline bool StartsWith(const std::string& text, const char* start) { return text.rfind(start, 0) == 0; }

inline bool IsXmlName(const std::string& name) {
  return name.size() >= 4 && Folded(name.substr(name.size() - 4)) == ".xml";
}

// ---------------------------------------------------------------------------------------------------------------------
// 2. Files

#ifdef _WIN32
constexpr unsigned kUtf8 = 65001;
using NativePath = std::wstring;

inline NativePath Native(const std::string& path) {
  const int size = static_cast<int>(path.size());
  std::wstring wide(path.size() + 1, L'\0');
  wide.resize(static_cast<std::size_t>(MultiByteToWideChar(kUtf8, 0, path.data(), size, &wide[0], size)));
  return wide;
}

inline std::string Utf8(const std::wstring& wide) {
  const int size = static_cast<int>(wide.size());
  std::string path(3 * wide.size() + 1, '\0');
  const int length = WideCharToMultiByte(kUtf8, 0, wide.data(), size, &path[0], 3 * size, nullptr, nullptr);
  return path.substr(0, static_cast<std::size_t>(length));
}

using FileStatus = struct _stat64;
inline bool GetStatus(const NativePath& path, FileStatus& status) { return _wstat64(path.c_str(), &status) == 0; }
inline std::FILE* Open(const NativePath& path) { return _wfsopen(path.c_str(), L"rb", _SH_DENYNO); }

inline std::vector<std::string> NamesIn(const NativePath& folder) {
  std::vector<std::string> names;
  _wfinddata64_t entry;
  const std::intptr_t search = _wfindfirst64((folder + L"/*").c_str(), &entry);
  if (search == -1) return names;
  do {
    names.push_back(Utf8(entry.name));
  } while (_wfindnext64(search, &entry) == 0);
  _findclose(search);
  return names;
}
#else
using NativePath = std::string;
inline NativePath Native(const std::string& path) { return path; }

using FileStatus = struct stat;
inline bool GetStatus(const NativePath& path, FileStatus& status) { return stat(path.c_str(), &status) == 0; }
inline std::FILE* Open(const NativePath& path) { return std::fopen(path.c_str(), "rb"); }

inline std::vector<std::string> NamesIn(const NativePath& folder) {
  std::vector<std::string> names;
  DIR* listing = opendir(folder.c_str());
  if (!listing) return names;
  while (const dirent* entry = readdir(listing)) names.push_back(entry->d_name);
  closedir(listing);
  return names;
}
#endif

inline bool IsAbsolute(const std::string& path) { return path.find_first_of("/\\") == 0 || path.find(':') == 1; }

// A folder is empty for the present one, or else ends with its slash.
inline std::string FolderOf(const std::string& path) { return path.substr(0, path.find_last_of("/\\") + 1); }
inline std::string FileNameOf(const std::string& path) { return path.substr(FolderOf(path).size()); }

// What the system says of a file without opening it.
struct Stamp {
  std::int64_t time = 0, size = -1;
  bool isFile = false;

  explicit Stamp(const NativePath& path) {
    FileStatus status;
    if (!GetStatus(path, status)) return;
    time = Most<std::int64_t>(status.st_mtime, status.st_ctime);
    size = status.st_size;
    isFile = (status.st_mode & S_IFMT) == S_IFREG;
  }

  Id id() const { return Mixed(Mixed(IdOf(""), static_cast<Id>(time)), static_cast<Id>(size)); }

  // It counts whole seconds, so a second save of the same size may still leave it as it is.
  bool IsFresh() const { return std::abs(std::time(nullptr) - time) <= 2; }
};

constexpr std::int64_t kMostBytes = 32 << 20;

#ifdef KEYREEL_NO_RELOAD
constexpr bool kReloads = false;
#else
constexpr bool kReloads = true;
#endif

inline bool ReadBytes(const NativePath& path, const Stamp& stamp, std::string& bytes) {
  std::FILE* file = stamp.isFile && stamp.size <= kMostBytes ? Open(path) : nullptr;
  if (!file) return false;
  bytes.resize(static_cast<std::size_t>(stamp.size));
  bytes.resize(std::fread(&bytes[0], 1, bytes.size(), file));
  std::fclose(file);
  return true;
}

// The files and folders that one loading has depended on.
class Watchlist {
 public:
  // Call it before reading, so that a save in between counts as a change.
  void AddText(const std::string& path) { Add(path, Kind::kText, nullptr); }
  void AddImage(const std::string& path) { Add(path, Kind::kImage, nullptr); }
  void AddFolder(const std::string& path, const std::vector<std::string>& seen) { Add(path, Kind::kFolder, &seen); }

  bool HasChanged() { return FindIf(entries_, Look) != nullptr; }

 private:
  enum class Kind { kText, kImage, kFolder };

  struct Entry {
    NativePath path;
    Kind kind;
    Id stamp, content;
    bool isInDoubt;  // Its content may change while its stamp does not.
  };

  void Add(const std::string& path, Kind kind, const std::vector<std::string>* seen) {
    const NativePath native = Native(path);
    if (!kReloads || FindIf(entries_, [&](const Entry& entry) { return entry.path == native; })) return;
    entries_.push_back({native, kind, 0, seen ? DigestOf(*seen) : 0, true});
    if (!seen) Look(entries_.back());
  }

  static Id DigestOf(const std::vector<std::string>& names) {
    Id digest = 0;
    for (const std::string& name : names) digest += name[0] == '.' ? 0 : IdOf(name.c_str());
    return digest;
  }

  // Whether it has changed since the last look.
  static bool Look(Entry& entry) {
    const Stamp stamp(entry.path);
    if (stamp.id() == entry.stamp && !entry.isInDoubt) return false;
    const Id before = entry.content;
    const bool isFresh = stamp.IsFresh();
    std::string text;
    const bool isRead = entry.kind == Kind::kText && ReadBytes(entry.path, stamp, text);
    const bool mayBeLocked = entry.kind == Kind::kText && stamp.isFile && !isRead;
    entry.isInDoubt = mayBeLocked || isFresh;
    entry.stamp = stamp.id();
    entry.content = entry.kind == Kind::kFolder ? DigestOf(NamesIn(entry.path))
                    : isRead                    ? IdOf(text.c_str())
                                                : stamp.id();
    return entry.content != before;
  }

  std::vector<Entry> entries_;
};

// Finds files as Windows does, in any letter case and with either slash, on every system.
class Finder {
 public:
  explicit Finder(Watchlist& watchlist) : watchlist_(watchlist) {}

  // From the first of the folders that has it. Empty if none has.
  std::string Find(const std::vector<std::string>& folders, const std::string& relative) {
    std::vector<std::string> lacking;
    for (std::string path : folders) {
      bool isFound = !IsAbsolute(relative);
      for (const std::string& part : Split(relative, "/\\")) {
        const std::string name = isFound ? NameIn(path, part) : "";
        if (isFound && name.empty()) lacking.push_back(path);
        isFound = !name.empty();
        path += name + "/";
      }
      if (!path.empty()) path.pop_back();
      if (isFound && Stamp(Native(path)).isFile) return path;
    }
    for (const std::string& folder : lacking) watchlist_.AddFolder(folder + ".", listings_[folder]);
    return "";
  }

  // The path of a sheet or a sound starts from its animation's folder, from one above that, or from the root.
  std::string FindAround(const std::string& file, const std::string& root, const std::string& written) {
    const bool isOnDrive = IsAbsolute(written) && written.find_first_not_of("/\\") < 2;
    if (isOnDrive && Stamp(Native(written)).isFile) return written;
    std::vector<std::string> folders{FolderOf(file)};
    while (!folders.back().empty()) folders.push_back(FolderOf(folders.back().substr(0, folders.back().size() - 1)));
    folders.insert(folders.end() - 1, root);
    return Find(folders, IsAbsolute(written) ? FileNameOf(written) : written);
  }

 private:
  std::string NameIn(const std::string& folder, const std::string& wanted) {
    if (wanted == "." || wanted == "..") return wanted;
    if (!listings_.count(folder)) listings_[folder] = NamesIn(Native(folder + "."));
    const std::string folded = Folded(wanted);
    std::string alike;
    for (const std::string& name : listings_[folder]) {
      if (name == wanted) return name;
      if (name.size() == wanted.size() && Folded(name) == folded) alike = name;
    }
    return alike;
  }

  Watchlist& watchlist_;
  std::map<std::string, std::vector<std::string>> listings_;
};

// ---------------------------------------------------------------------------------------------------------------------
// 3. Reading XML
//
// It reads as the editor does. Where the editor would have to guess, as with Time="100ms", it gives an error.

constexpr double kMostValue = 1e6;  // Of any speed, distance, time or damage.
constexpr std::size_t kMostKeyframes = 200000, kMostMoves = 200, kMostCues = 16;
constexpr int kMostNesting = 64;

// Stops a compiler from keeping more digits than the type has, or from fusing a product with a sum.
template <class T>
T Stored(T value) {
  volatile T kept = value;
  return kept;
}

inline float Float(double value) { return Stored(static_cast<float>(Clamped(value, -3.4028234e38, 3.4028234e38))); }

// Takes `.5`, `0,5`, `5e-1` and `0.5f`. It hands strtod no decimal point, which would depend on the locale.
inline bool ParseDecimal(const std::string& text, double& value) {
  const char* next = text.c_str();
  const auto takeOne = [&](const char* any) { return *next && std::strchr(any, *next) ? std::string(1, *next++) : ""; };
  const auto takeDigits = [&] {
    const char* first = next;
    next += std::strspn(next, "0123456789");
    return std::string(first, next);
  };
  const std::string sign = takeOne("+-");
  const std::string whole = takeDigits();
  const std::string fraction = takeOne(".,").empty() ? "" : takeDigits();
  if (whole.empty() && fraction.empty()) return false;
  double exponent = 0;
  if (!takeOne("eE").empty()) {
    const double direction = takeOne("+-") == "-" ? -1 : 1;
    const std::string digits = takeDigits();
    if (digits.empty()) return false;
    exponent = direction * Least(std::strtod(digits.c_str(), nullptr), 1e9);
  }
  takeOne("fF");
  const std::string power = std::to_string(static_cast<long long>(exponent - static_cast<double>(fraction.size())));
  value = std::strtod((sign + whole + fraction + "e" + power).c_str(), nullptr);
  return *next == '\0' && std::fabs(value) < 3.4028235677973366e38;
}

// The editor holds each number as the shortest decimal that is the same 32-bit float, and counts on from that.
inline double Shortest(double value) {
  const float single = Float(value);
  if (single == std::floor(single) && std::fabs(single) < 1 << 24) return single;
  // The editor rounds a half away from zero, and printf may not.
  const double nudged = std::nextafter(static_cast<double>(single), 2.0 * single);
  for (int digits = 1;; ++digits) {
    char printed[40];
    std::snprintf(printed, sizeof printed, "%.*e", digits - 1, nudged);
    // The locale chooses the decimal point.
    std::string text = printed;
    const std::size_t point = text.find_first_not_of("+-0123456789e");
    if (point != text.npos) text.replace(point, text.find_first_of("0123456789", point) - point, ".");
    double shorter = single;
    if ((ParseDecimal(text, shorter) && Float(shorter) == single) || digits == 9) return shorter;
  }
}

// Such as `1,000`, which is one in some countries and a thousand in others.
inline bool MayBeThousands(const std::string& text) {
  const std::size_t first = text.find_first_not_of("+-"), comma = text.find(',');
  return comma != text.npos && comma > first && comma - first <= 3 && text[first] != '0' && text.size() == comma + 4 &&
         text.find_first_of("eEfF") == text.npos;
}

// One element. Names match in any letter case. The first thing that is wrong in a file is kept in its `error`.
class Tag {
 public:
  Tag(const KEYREEL_XML::XMLElement& element, Error& error) : element_(&element), error_(&error) {}

  int line() const { return element_->GetLineNum(); }
  std::string name() const { return element_->Name(); }
  bool Is(const char* name) const { return IdOf(element_->Name(), true) == IdOf(name, true); }

  std::vector<Tag> Children(const char* name = nullptr) const {
    std::vector<Tag> tags;
    for (auto* child = element_->FirstChildElement(); child; child = child->NextSiblingElement()) {
      const Tag tag(*child, *error_);
      if (!name || tag.Is(name)) tags.push_back(tag);
    }
    return tags;
  }

  const KEYREEL_XML::XMLAttribute* Find(const char* name) const {
    const KEYREEL_XML::XMLAttribute* alike = nullptr;
    for (auto* attribute = element_->FirstAttribute(); attribute; attribute = attribute->Next()) {
      if (std::strcmp(attribute->Name(), name) == 0) return attribute;
      if (!alike && IdOf(attribute->Name(), true) == IdOf(name, true)) alike = attribute;
    }
    return alike;
  }

  std::string Text(const char* name) const {
    const auto* attribute = Find(name);
    return attribute ? attribute->Value() : "";
  }

  std::string Word(const char* name) const { return Trimmed(Text(name)); }

  double Number(const char* name, double usual = 0) const {
    const std::string text = Word(name);
    double value = 0;
    if (text.empty()) return usual;
    if (ParseDecimal(text, value) && !MayBeThousands(text)) return Shortest(value);
    Refuse(name, "a plain number, such as 0.25");
    return usual;
  }

  double Amount(const char* name, double usual, int least = 0) const {
    const double value = Number(name, usual);
    if (value >= least && value <= kMostValue) return value;
    Refuse(name, "a number from " + std::to_string(least) + " to 1000000");
    return usual;
  }

  bool Flag(const char* name) const {
    const std::string text = Folded(Word(name));
    if (IsOneOf(text, {"true", "yes", "on"})) return true;
    if (IsOneOf(text, {"false", "no", "off", ""})) return false;
    char* end = nullptr;
    const long value = std::strtol(text.c_str(), &end, StartsWith(text, "0x") ? 16 : 10);
    if (*end) Refuse(name, "true or false");
    return value != 0;
  }

  // The place of its value among the `words`.
  template <class Result>
  Result Choice(const char* name, const char* words, Result usual) const {
    const std::vector<std::string> choices = Split(words, ", ");
    const auto chosen = std::find(choices.begin(), choices.end(), Folded(Word(name)));
    if (chosen != choices.end()) return static_cast<Result>(chosen - choices.begin());
    if (!Word(name).empty()) Refuse(name, std::string("one of: ") + words);
    return usual;
  }

  void Need(const char* name) const {
    if (Word(name).empty()) Fail("This <" + this->name() + "> has no " + name + ".");
  }

  void Fail(const std::string& cause) const { Fail(cause, line()); }

 private:
  void Fail(const std::string& cause, int at) const {
    if (!error_->cause.empty()) return;
    error_->line = at;
    error_->cause = cause;
  }

  void Refuse(const char* name, const std::string& wanted) const {
    Fail(name + ("=\"" + Word(name).substr(0, 60) + "\" must be " + wanted + "."), Find(name)->GetLineNum());
  }

  const KEYREEL_XML::XMLElement* element_;
  Error* error_;
};

// Where elements lie too deep within each other. tinyxml2 5 would run out of stack there.
inline std::size_t FindTooDeep(const std::string& text) {
  int depth = 0;
  for (std::size_t at = text.find('<'); at != text.npos; at = text.find('<', at)) {
    const auto opens = [&](const char* start) { return text.compare(at, std::strlen(start), start) == 0; };
    if (opens("<!") || opens("<?")) {
      const char* end = opens("<!--") ? "-->" : opens("<![CDATA[") ? "]]>" : opens("<?") ? "?>" : ">";
      at = text.find(end, at + (opens("<!--") ? 4 : 2));
      continue;
    }
    const bool isEndTag = opens("</");
    while ((at = text.find_first_of("\"'>", at + 1)) != text.npos && text[at] != '>') {
      if ((at = text.find(text[at], at + 1)) == text.npos) return at;
    }
    if (at != text.npos && text[at - 1] != '/') depth += isEndTag ? -1 : 1;
    if (depth > kMostNesting) return at;
  }
  return text.npos;
}

// tinyxml2 gave this function another name after 5.0.
template <class Document>
auto ErrorLineOf(const Document& document, int) -> decltype(document.ErrorLineNum()) {
  return document.ErrorLineNum();
}

template <class Document>
int ErrorLineOf(const Document& document, long) {
  return document.GetErrorLineNum();
}

// Hands the root of a file to `read`. The error has no cause if all is well.
template <class Read>
Error ReadXml(const std::string& path, Read read) {
  const NativePath native = Native(path);
  const Stamp stamp(native);
  std::string text;
  if (stamp.size > kMostBytes) return {path, 0, "It is larger than the limit of 32 MB.", false};
  if (!ReadBytes(native, stamp, text)) return {path, 0, "It cannot be opened.", false};
  const auto errorAt = [&](std::size_t place, const char* cause) -> Error {
    return {path, 1 + static_cast<int>(std::count(text.data(), text.data() + place, '\n')), cause, false};
  };
  const std::size_t zero = text.find('\0'), deep = FindTooDeep(text);
  if (zero != text.npos) return errorAt(zero, "It is half written, or is not saved as UTF-8.");
  if (deep != text.npos) return errorAt(deep, "Its elements lie more than 64 deep.");

  KEYREEL_XML::XMLDocument document;
  document.Parse(text.c_str(), text.size());
  const KEYREEL_XML::XMLElement* root = document.RootElement();
  if (document.Error() || !root) {
    const std::string detail = document.Error() ? document.ErrorName() : "no element";
    return {path, Most(ErrorLineOf(document, 0), 1), "Its XML is damaged or half written (" + detail + ").", false};
  }
  Error error{path, 0, "", false};
  if (const auto* second = root->NextSiblingElement()) Tag(*second, error).Fail("A file can have only one root.");
  read(Tag(*root, error));
  return error;
}

// In pixels.
struct Area {
  double x, y, width, height;
};

// A <Keyframe>, in pixels from its top left and in seconds.
struct Frame {
  struct Box {
    std::string name;
    Area area;
    double damage, hitStop, stun, push;
  };
  struct Point {
    std::string name;
    double x, y;
  };
  struct Event {
    std::string name, value, point;
    bool follows;
    int line;
    std::string sound;  // Its file, if that was found.
  };
  struct Cancel {
    std::string into;
    bool onHit;
  };

  Area source;
  double time;
  bool hasPivot;
  double pivotX, pivotY;  // With no pivot, the middle of its ground line or of its bottom edge.
  double moveX, moveY;
  std::vector<Box> boxes;
  std::vector<Point> points;
  std::vector<Event> events;
  std::vector<Cancel> cancels;
};

struct AnimationFile {
  std::string path, name;
  Dialect dialect = Dialect::kStandard;
  bool loop = false;
  int line = 0;  // Of its root.
  Sheet sheet;
  std::vector<Frame> frames;
};

// The file that an effect event names, from the folder of its animation. Empty for any other event.
inline std::string EffectPathOf(const Frame::Event& event) {
  std::string path = Trimmed(event.value);
  std::replace(path.begin(), path.end(), '\\', '/');
  if (StartsWith(path, "./")) path.erase(0, 2);
  if (Folded(event.name) != "effect" || path.empty()) return "";
  return IsXmlName(path) ? path : path + ".xml";
}

inline Area ReadArea(const Tag& tag) {
  return {tag.Number("X"), tag.Number("Y"), tag.Number("Width"), tag.Number("Height")};
}

inline Frame ReadFrame(const Tag& tag, Dialect dialect, bool countsMilliseconds) {
  const bool isFork = dialect == Dialect::kFork;
  Frame frame{};
  frame.source = {tag.Number(isFork ? "offsetX" : "OffsetX"), tag.Number(isFork ? "offsetY" : "OffsetY"),
                  tag.Number("SizeX"), tag.Number("SizeY")};
  frame.time = tag.Number(isFork ? "time" : "Time");
  if (countsMilliseconds) frame.time = Shortest(frame.time / 1000);
  frame.hasPivot = tag.Find("PivotX") || tag.Find("PivotY");
  frame.pivotX = frame.hasPivot ? tag.Number("PivotX") : std::floor(frame.source.width / 2);
  frame.pivotY = frame.hasPivot        ? tag.Number("PivotY")
                 : tag.Find("GroundY") ? tag.Number("GroundY")
                                       : frame.source.height;
  frame.moveX = tag.Number("MoveX");
  frame.moveY = tag.Number("MoveY");

  std::size_t effects = 0;
  for (const Tag& mark : tag.Children()) {
    if (mark.Is("Box")) {
      frame.boxes.push_back({mark.Text("Name"), ReadArea(mark), mark.Number("Damage", 10), mark.Number("HitStop", 0.08),
                             mark.Number("Stun", 0.5), mark.Number("Push", 8)});
    } else if (mark.Is("Point")) {
      frame.points.push_back({mark.Text("Name"), mark.Number("X"), mark.Number("Y")});
    } else if (mark.Is("Event")) {
      const std::string point = mark.Word("Point").empty() ? "" : mark.Text("Point");
      frame.events.push_back({mark.Text("Name"), mark.Text("Value"), point, mark.Flag("Follow"), mark.line(), ""});
      if (!EffectPathOf(frame.events.back()).empty() && ++effects > kMostCues) {
        mark.Fail("A keyframe can start 16 effects at most.");
      }
    } else if (mark.Is("Cancel")) {
      frame.cancels.push_back({mark.Text("Into"), mark.Flag("OnHit")});
    }
  }
  return frame;
}

inline Dialect DialectOf(const Tag& root, const std::vector<Tag>& keyframes) {
  if (root.Find("Type") && !root.Find("Loop")) return Dialect::kSister;
  for (const Tag& keyframe : keyframes) {
    for (const char* name : {"offsetX", "offsetY", "SizeX", "SizeY", "time"}) {
      const auto* attribute = keyframe.Find(name);
      if (attribute && std::strcmp(attribute->Name(), name) != 0) return Dialect::kStandard;
    }
    if (!keyframe.Find("time")) return Dialect::kStandard;
  }
  return Dialect::kFork;
}

inline Sheet ReadSheet(const Tag& root) {
  Sheet sheet;
  if (!IsOneOf(Folded(root.Word("TexturePath")), {"", "/", "\\", "todo", "/todo", "\\todo"})) {
    sheet.path = root.Word("TexturePath");
  }
  std::string digits = Folded(root.Word("ColorKey"));
  if (StartsWith(digits, "#")) digits.erase(0, 1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  sheet.hasColorKey = digits.size() == 6 && digits.find_first_not_of("0123456789abcdef") == digits.npos;
  if (sheet.hasColorKey) sheet.colorKey = static_cast<std::uint32_t>(std::strtoul(digits.c_str(), nullptr, 16));
  return sheet;
}

inline AnimationFile ReadAnimation(const Tag& root, const Engine& engine) {
  const std::vector<Tag> keyframes = root.Children("Keyframe");
  AnimationFile file;
  if (!root.Is("Animation")) root.Fail("An animation starts with <Animation>, and this with <" + root.name() + ">.");
  for (const Tag& inner : root.Children("Animation")) inner.Fail("A file can hold only one <Animation>.");
  if (keyframes.empty()) root.Fail("It has no keyframes.");
  if (keyframes.size() > kMostKeyframes) {
    keyframes[kMostKeyframes].Fail("It has more than the limit of 200000 keyframes.");
    return file;
  }
  file.dialect = DialectOf(root, keyframes);
  const bool isSister = file.dialect == Dialect::kSister;
  file.loop = root.Flag(isSister ? "Type" : "Loop");
  file.line = root.line();
  file.sheet = ReadSheet(root);
  const bool countsMilliseconds = file.dialect == engine.dialect ? engine.countsMilliseconds : isSister;
  for (const Tag& keyframe : keyframes) file.frames.push_back(ReadFrame(keyframe, file.dialect, countsMilliseconds));
  return file;
}

// Each of these is in the order of its words in a file.
enum class Trigger { kHeld, kToggled, kPressed, kReleased };
enum class Where { kBoth, kGround, kAir };
enum class Movement { kForward, kSteered, kLeft, kRight, kJump, kLeap, kNone };
enum Control { kLeftKey, kRightKey, kUpKey, kDownKey, kRunKey, kJumpKey, kControlCount };
enum Role { kIdle, kWalk, kRun, kJump, kFall, kLand, kHurt, kDeath, kRoleCount };

constexpr const char* kTriggerNames = "held, toggled, pressed, released";
constexpr const char* kControlNames = "left, right, up, down, run, jump";
constexpr const char* kRoleNames = "idle, walk, run, jump, fall, land, hurt, death";

inline bool Lasts(Trigger trigger) { return trigger == Trigger::kHeld || trigger == Trigger::kToggled; }
inline bool IsJump(Movement movement) { return movement == Movement::kJump || movement == Movement::kLeap; }

// The files of a role or move, clockwise from the right. One that points nowhere is for any direction, and comes first.
struct FileLook {
  struct Side {
    Vec pointing;
    std::string file;

    bool IsForAny() const { return pointing.x == 0 && pointing.y == 0; }
  };
  std::vector<Side> sides;
  int line = 0;
};

struct Binding {
  std::vector<Id> keys;
  Trigger trigger = Trigger::kHeld;
};

struct FileMove : Binding {
  std::string name, follows;
  Where where = Where::kBoth;
  FileLook look, leadsInto;
  Movement movement = Movement::kNone;
  double amount = 0;
  bool interruptible = false;
};

struct CharacterFile {
  bool isTopDown = false, facesLeft = false, crouchesToJump = false;
  double walkSpeed = 72, runSpeed = 144, jumpHeight = 48, gravity = 800, pressMemory = 0.12, health = 100;
  bool hasHurt = false;
  Area hurt{0, 0, 0, 0};
  Binding controls[kControlCount];
  double speeds[kControlCount] = {};
  FileLook roles[kRoleCount];
  std::vector<FileMove> moves;
};

// In lower case. `x` is `keyx`, and `left` is `arrowleft`.
inline std::string KeyNamed(const std::string& typed) {
  const std::string name = Folded(typed);
  if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z') return "key" + name;
  if (name.size() == 1 && name[0] >= '0' && name[0] <= '9') return "digit" + name;
  return IsOneOf(name, {"left", "right", "up", "down"}) ? "arrow" + name : name;
}

inline std::vector<Id> ReadKeys(const Tag& tag) {
  std::vector<Id> keys;
  std::string words = tag.Text("Keys");
  // The no-break space, and the wide one of Chinese and Korean keyboards.
  for (const std::string space : {"\xc2\xa0", "\xe3\x80\x80"}) {
    for (std::size_t at = 0; (at = words.find(space, at)) != words.npos;) words.replace(at, space.size(), " ");
  }
  for (const std::string& word : Split(words, " \t\r\n,;|")) keys.push_back(IdOf(KeyNamed(word).c_str()));
  return keys;
}

inline FileLook ReadLook(const Tag& tag, const std::string& prefix) {
  const FileLook::Side all[] = {{{0, 0}, ""},         {{1, 0}, "Right"},     {{1, 1}, "DownRight"},
                                {{0, 1}, "Down"},     {{-1, 1}, "DownLeft"}, {{-1, 0}, "Left"},
                                {{-1, -1}, "UpLeft"}, {{0, -1}, "Up"},       {{1, -1}, "UpRight"}};
  FileLook look;
  look.line = tag.line();
  for (const FileLook::Side& side : all) {
    const std::string attribute = prefix + side.file;
    const std::string file = tag.Word(attribute.empty() ? "Animation" : attribute.c_str());
    if (!file.empty()) look.sides.push_back({side.pointing, file});
  }
  return look;
}

inline FileMove ReadMove(const Tag& tag) {
  FileMove move;
  tag.Need("Name");
  move.name = tag.Word("Name");
  move.keys = ReadKeys(tag);
  move.trigger = tag.Choice("Trigger", kTriggerNames, Trigger::kPressed);
  move.where = tag.Choice("Where", "both, ground, air", Where::kBoth);
  move.follows = tag.Word("Follows");
  move.look = ReadLook(tag, "");
  move.leadsInto = ReadLook(tag, "Then");
  move.movement = tag.Choice("Movement", "forward, steered, left, right, jump, leap", Movement::kNone);
  move.interruptible = tag.Flag("Interruptible");
  if (move.movement != Movement::kNone) {
    tag.Need("Amount");
    move.amount = tag.Amount("Amount", 0);
  }
  return move;
}

inline void RefuseNested(const Tag& parent, const char* name) {
  for (const Tag& tag : parent.Children()) {
    if (tag.Is(name)) tag.Fail("A <" + tag.name() + "> must stand directly in <Character>.");
    RefuseNested(tag, name);
  }
}

// Each stands directly in the root, and has a name of its own.
inline std::vector<Tag> PartsOf(const Tag& root, const char* name) {
  for (const Tag& child : root.Children()) RefuseNested(child, name);
  std::map<std::string, int> counts;
  for (const Tag& tag : root.Children(name)) {
    if (++counts[Folded(tag.Word("Name"))] > 1) tag.Fail("There is already a <" + tag.name() + "> of this name.");
  }
  return root.Children(name);
}

inline CharacterFile ReadCharacter(const Tag& root) {
  CharacterFile file;
  if (!root.Is("Character")) root.Fail("A character starts with <Character>, and this with <" + root.name() + ">.");
  if (root.Amount("Version", 1) > 1) root.Fail("A newer Keyreel wrote it. Take keyreel.h from that version.");
  if (root.Children().empty()) root.Fail("It has no roles or moves. \"Use in Your Game\" in Keyreel stores them.");
  file.isTopDown = root.Choice("View", "side, top", 0) == 1;
  file.facesLeft = root.Flag("FacesLeft");
  file.crouchesToJump = root.Flag("CrouchesToJump");
  file.walkSpeed = root.Amount("WalkSpeed", file.walkSpeed);
  file.runSpeed = root.Amount("RunSpeed", file.runSpeed);
  file.jumpHeight = root.Amount("JumpHeight", file.jumpHeight);
  file.gravity = root.Amount("Gravity", file.gravity, 1);
  file.pressMemory = root.Amount("PressMemory", file.pressMemory);
  file.health = root.Amount("Health", file.health, 1);

  for (const Tag& tag : PartsOf(root, "Hurt")) {
    for (const char* side : {"Width", "Height"}) tag.Need(side);
    file.hasHurt = true;
    file.hurt = {tag.Amount("X", 0, -1000000), tag.Amount("Y", 0, -1000000), tag.Amount("Width", 0),
                 tag.Amount("Height", 0)};
  }
  file.controls[kJumpKey].trigger = Trigger::kPressed;
  for (double& speed : file.speeds) speed = file.walkSpeed;
  for (const Tag& tag : PartsOf(root, "Control")) {
    tag.Need("Name");
    const Control name = tag.Choice("Name", kControlNames, kLeftKey);
    Binding& control = file.controls[name];
    control.keys = ReadKeys(tag);
    control.trigger = tag.Choice("Trigger", name == kJumpKey ? kTriggerNames : "held, toggled", control.trigger);
    file.speeds[name] = tag.Amount("Speed", file.walkSpeed);
  }
  for (const Tag& tag : PartsOf(root, "Role")) {
    tag.Need("Name");
    const FileLook& look = file.roles[tag.Choice("Name", kRoleNames, kIdle)] = ReadLook(tag, "");
    if (look.sides.empty()) tag.Need("Animation");
  }
  for (const Tag& tag : PartsOf(root, "Move")) {
    if (file.moves.size() == kMostMoves) tag.Fail("It has more than the limit of 200 moves.");
    if (file.moves.size() < kMostMoves) file.moves.push_back(ReadMove(tag));
  }
  return file;
}

using SharedAnimation = std::shared_ptr<const AnimationFile>;

// What is kept from one loading to the next.
struct Shelf {
  std::string root, path, sheet;
  Engine engine;
  Watchlist watchlist;
  std::vector<Error> errors;
  // The last good reading of each file. An animation is kept by the path that names it.
  std::shared_ptr<const CharacterFile> character;
  std::map<std::string, SharedAnimation> animations;
};

// One loading. It gives the last good reading of a file that is now missing or damaged, or else null.
class Loader {
 public:
  explicit Loader(Shelf& shelf) : shelf_(shelf), finder_(shelf.watchlist) {
    shelf.watchlist = {};
    shelf.errors.clear();
  }

  const Engine& engine() const { return shelf_.engine; }
  const std::string& path() const { return shelf_.path; }

  std::shared_ptr<const CharacterFile> OwnCharacter() {
    CharacterFile file;
    const std::string found = Find(FileNameOf(path()), NotFound());
    if (Read(found, [&](const Tag& root) { file = ReadCharacter(root); })) {
      shelf_.character = std::make_shared<CharacterFile>(std::move(file));
    }
    return shelf_.character;
  }

  SharedAnimation OwnAnimation() { return AnimationAt(FileNameOf(path()), NotFound()); }

  // From the folder of the file that is being loaded. `ifMissing` has no cause where that is no error.
  SharedAnimation AnimationAt(const std::string& relative, const Error& ifMissing) {
    const std::string found = Find(relative, ifMissing);
    if (!found.empty() && !readings_.count(found)) readings_[found] = ReadAnimationAt(found);
    SharedAnimation& kept = shelf_.animations[relative];
    if (readings_[found] || (found.empty() && ifMissing.cause.empty())) kept = readings_[found];
    return kept;
  }

  void Report(const Error& error) {
    // What many files miss is told once.
    const auto isSame = [&](const Error& other) {
      return other.cause == error.cause && (error.isMissing || other.file == error.file);
    };
    if (!error.cause.empty() && !FindIf(shelf_.errors, isSame)) shelf_.errors.push_back(error);
  }

 private:
  Error NotFound() const { return {path(), 0, "It was not found. Paths start from where the game runs.", false}; }

  std::string Find(const std::string& relative, const Error& ifMissing) {
    const std::string found = finder_.Find({FolderOf(path())}, relative);
    if (found.empty()) Report(ifMissing);
    return found;
  }

  template <class ReadRoot>
  bool Read(const std::string& found, ReadRoot read) {
    if (found.empty()) return false;
    shelf_.watchlist.AddText(found);
    const Error error = ReadXml(found, read);
    Report(error);
    return error.cause.empty();
  }

  SharedAnimation ReadAnimationAt(const std::string& found) {
    AnimationFile file;
    if (!Read(found, [&](const Tag& root) { file = ReadAnimation(root, engine()); })) return nullptr;
    file.path = found;
    file.name = FileNameOf(found);
    FindSheetOf(file);
    for (Frame& frame : file.frames) {
      for (Frame::Event& event : frame.events) {
        // Any other value is the game's own name for a sound.
        const bool namesFile = Folded(event.name) == "sound" && event.value.find('.') != event.value.npos;
        if (namesFile) event.sound = finder_.FindAround(found, shelf_.root, Trimmed(event.value));
      }
    }
    return std::make_shared<AnimationFile>(std::move(file));
  }

  void FindSheetOf(AnimationFile& file) {
    Sheet& sheet = file.sheet;
    const bool isNamed = !sheet.path.empty();
    if (!isNamed) sheet.path = shelf_.sheet;
    const std::string found = finder_.FindAround(isNamed ? file.path : "", shelf_.root, sheet.path);
    if (found.empty() && !sheet.path.empty()) {
      Report({file.path, file.line, "The sheet \"" + sheet.path + "\" was not found.", true});
    }
    if (!found.empty()) {
      shelf_.watchlist.AddImage(found);
      sheet.path = found;
      sheet.revision = Stamp(Native(found)).id();
    }
    sheet.id = Mixed(IdOf(sheet.path.c_str()), sheet.hasColorKey ? sheet.colorKey + 1 : 0);
#ifdef _WIN32
    sheet.widePath = Native(sheet.path);
#endif
  }

  Shelf& shelf_;
  Finder finder_;
  std::map<std::string, SharedAnimation> readings_;
};

// ---------------------------------------------------------------------------------------------------------------------
// 4. From files to a rig
//
// A rig has every time in whole updates, every length in whole units, and every name looked up. The rules then need
// only whole numbers, so they agree with the editor's exactly.

using Units = std::int64_t;
constexpr Units kUnitsPerPixel = 256;

// A half goes up.
inline std::int64_t Round(double value) {
  const double below = std::floor(value);
  return static_cast<std::int64_t>(value - below < 0.5 ? below : below + 1);
}

inline std::int64_t Whole(double value, double scale = 1) {
  return (value < 0 ? -1 : 1) * Round(Stored(Float(Least(std::fabs(value), kMostValue)) * scale));
}

inline Units UnitsOf(double pixels) { return Whole(pixels, kUnitsPerPixel); }
inline double PixelsOf(Units units) { return static_cast<double>(units) / kUnitsPerPixel; }
inline std::int64_t UpdatesIn(double seconds, double rate) { return Whole(Most(seconds, 0.0), rate); }

// For a place that the game gives, which may lie further out than anything in a file.
inline Units UnitsInWorld(double pixels) {
  return static_cast<Units>(Clamped(pixels, -kNoGround, kNoGround) * kUnitsPerPixel + std::copysign(0.5, pixels));
}

inline Vec VecInWorld(double x, double y) { return {UnitsInWorld(x), UnitsInWorld(y)}; }

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline bool operator==(Vec a, Vec b) { return a.x == b.x && a.y == b.y; }
inline Vec Flipped(Vec vec, bool mirrored = true) { return {mirrored ? -vec.x : vec.x, vec.y}; }
inline Vec2 InPixels(Vec vec) { return {static_cast<float>(PixelsOf(vec.x)), static_cast<float>(PixelsOf(vec.y))}; }

struct Bounds {
  Units left, top, right, bottom;

  bool HasArea() const { return right > left && bottom > top; }
  bool Overlaps(const Bounds& b) const { return left < b.right && b.left < right && top < b.bottom && b.top < bottom; }

  Bounds At(Vec at, bool mirrored) const {
    return {at.x + (mirrored ? -right : left), at.y + top, at.x + (mirrored ? -left : right), at.y + bottom};
  }

  Bounds Within(const Bounds& b) const {
    return {Most(left, b.left), Most(top, b.top), Least(right, b.right), Least(bottom, b.bottom)};
  }

  Bounds Around(const Bounds& b) const {
    return {Least(left, b.left), Least(top, b.top), Most(right, b.right), Most(bottom, b.bottom)};
  }

  Rect ToRect() const {
    const Vec2 corner = InPixels({left, top}), size = InPixels({right - left, bottom - top});
    return {corner.x, corner.y, size.x, size.y};
  }
};

// Boxes and spots are counted from the pivot, as the art is drawn.
struct Box {
  Name name;
  BoxKind kind;
  Bounds bounds;
  std::int64_t damage, hitStop, stun;
  Units push;

  WorldBox InWorld(Vec at, bool mirrored) const { return {name, kind, bounds.At(at, mirrored).ToRect()}; }
};

inline bool IsHitBox(const Box& box) { return box.kind == BoxKind::kHit; }

struct Spot {
  Name name;
  Vec offset;

  WorldPoint InWorld(Vec at, bool mirrored) const { return {name, InPixels(at + Flipped(offset, mirrored))}; }
};

// An effect that a keyframe starts.
struct Cue {
  Id path, point;
  bool follows;
};

constexpr Id kNoName = IdOf("");

struct Cancel {
  Id into;  // With no name, it is for anything.
  bool onHit;
};

struct Keyframe {
  double seconds;
  std::int64_t updates;  // At least one.
  Vec motion;
  Units stride;  // How far that takes it along the way that the whole clip goes.
  bool hasOwnHurts;
  std::vector<Box> boxes, hurts;
  std::vector<Spot> spots;
  std::vector<const Frame::Event*> events;
  std::vector<Cue> cues;
  std::vector<Cancel> cancels;
  int index;  // In its file.
  Rect source;
  Area place;  // Where it is drawn, from the pivot.

  const Spot* SpotNamed(Id name) const {
    return FindIf(spots, [&](const Spot& spot) { return spot.name.id == name; });
  }
};

// It has at least one keyframe, and may have only some of its file's.
struct Clip {
  std::vector<Keyframe> keyframes;
  bool loop;
  double rate;
  SharedAnimation file;  // It holds the text that the keyframes point to.
  Vec travel;
  bool lifts;  // Some keyframe has root motion up or down.

  // Call it after any change to the keyframes.
  void Measure() {
    travel = {0, 0};
    for (const Keyframe& keyframe : keyframes) travel = travel + keyframe.motion;
    lifts = FindIf(keyframes, [](const Keyframe& keyframe) { return keyframe.motion.y != 0; }) != nullptr;
    const double x = static_cast<double>(travel.x), y = static_cast<double>(travel.y);
    const double length = x == 0 && y == 0 ? 1 : std::sqrt(Stored(x * x) + Stored(y * y));
    for (Keyframe& keyframe : keyframes) {
      keyframe.stride = Round(Stored(static_cast<double>(keyframe.motion.x) * (x / length)) +
                              Stored(static_cast<double>(keyframe.motion.y) * (y / length)));
    }
  }

  Sprite SpriteOf(const Keyframe& keyframe, Vec at, bool mirrored) const {
    const Area& to = keyframe.place;
    const double x = PixelsOf(at.x) + (mirrored ? -to.x - to.width : to.x), y = PixelsOf(at.y) + to.y;
    return {&file->sheet,
            keyframe.source,
            {static_cast<float>(x), static_cast<float>(y), keyframe.source.width, keyframe.source.height},
            mirrored,
            InPixels(at),
            file->name.c_str(),
            keyframe.index,
            {keyframe.boxes, at, mirrored},
            {keyframe.spots, at, mirrored}};
  }
};

using SharedClip = std::shared_ptr<const Clip>;

// How many updates a keyframe lasts. A game adds its delta to a 32-bit float, so 1 s takes 61 updates at 60 Hz.
class Timing {
 public:
  Timing(const Engine& engine, Dialect ofFiles) : rate_(Clamped(engine.rate, 1.0, 1000.0)) {
    const bool isKnown = engine.dialect != Dialect::kUnknown, isSister = ofFiles == Dialect::kSister;
    units_ = (isKnown ? engine.countsMilliseconds : isSister) ? 1000 : 1;
    mustPass_ = isKnown ? engine.mustPassTime : isSister;
    sums_.push_back(Float(units_ / rate_));
  }

  double rate() const { return rate_; }

  std::int64_t UpdatesOf(double seconds) {
    const std::size_t mostSimulated = 1 << 18;
    const float time = Float(seconds * units_);
    const auto isBefore = [&](float sum) { return mustPass_ ? sum <= time : sum < time; };
    while (isBefore(sums_.back()) && sums_.size() < mostSimulated) sums_.push_back(Stored(sums_.back() + sums_[0]));
    if (isBefore(sums_.back())) return Round(Least(std::ceil(seconds * rate_), kMostValue));
    return 1 + (std::partition_point(sums_.begin(), sums_.end(), isBefore) - sums_.begin());
  }

 private:
  double rate_, units_;
  bool mustPass_;
  std::vector<float> sums_;  // After 1, 2, 3... updates.
};

// An effect with no pivot is placed by its middle.
inline Area PlaceOf(const Frame& frame, bool isEffect) {
  const double y = isEffect && !frame.hasPivot ? std::floor(frame.source.height / 2) : frame.pivotY;
  return {-frame.pivotX, -y, frame.source.width, frame.source.height};
}

inline Vec OffsetOn(const Area& place, double x, double y) {
  // The editor can also stretch a frame. This rounds as that does, when nothing is stretched.
  const auto along = [](double distance, double size) { return size > 0 ? distance * size / size : distance; };
  return {UnitsOf(place.x + along(x, place.width)), UnitsOf(place.y + along(y, place.height))};
}

inline Bounds BoundsOn(const Area& place, const Area& area) {
  const Vec from = OffsetOn(place, area.x, area.y), to = OffsetOn(place, area.x + area.width, area.y + area.height);
  return {from.x, from.y, to.x, to.y};
}

// A box is known by the start of its name.
inline BoxKind KindOfBox(const std::string& name) {
  const std::string folded = Folded(name);
  if (StartsWith(folded, "hit") || StartsWith(folded, "attack") || StartsWith(folded, "damage")) return BoxKind::kHit;
  return StartsWith(folded, "hurt") ? BoxKind::kHurt : BoxKind::kOther;
}

// All but its cancels, which only a character can look up.
inline Keyframe RigKeyframe(const Frame& frame, int index, bool isEffect, Timing& timing) {
  Keyframe keyframe{};
  keyframe.index = index;
  keyframe.updates = timing.UpdatesOf(frame.time);
  keyframe.seconds = static_cast<double>(keyframe.updates) / timing.rate();
  keyframe.motion = {UnitsOf(frame.moveX), UnitsOf(frame.moveY)};
  keyframe.source = {Float(frame.source.x), Float(frame.source.y), Float(frame.source.width),
                     Float(frame.source.height)};
  keyframe.place = PlaceOf(frame, isEffect);
  for (const Frame::Box& drawn : frame.boxes) {
    const Box box{Name(drawn.name.c_str()),
                  KindOfBox(drawn.name),
                  BoundsOn(keyframe.place, drawn.area),
                  Whole(Most(drawn.damage, 0.0)),
                  UpdatesIn(drawn.hitStop, timing.rate()),
                  Most<std::int64_t>(UpdatesIn(drawn.stun, timing.rate()), 1),
                  UnitsOf(drawn.push)};
    // A hurt box with no area makes a keyframe that cannot be hit.
    if (box.kind == BoxKind::kHurt) keyframe.hasOwnHurts = true;
    if (box.bounds.HasArea()) keyframe.boxes.push_back(box);
    if (box.bounds.HasArea() && box.kind == BoxKind::kHurt) keyframe.hurts.push_back(box);
  }
  for (const Frame::Point& point : frame.points) {
    keyframe.spots.push_back({Name(point.name.c_str()), OffsetOn(keyframe.place, point.x, point.y)});
  }
  for (const Frame::Event& event : frame.events) {
    const std::string path = EffectPathOf(event);
    keyframe.events.push_back(&event);
    if (!path.empty()) keyframe.cues.push_back({IdOf(path.c_str()), IdOf(event.point.c_str()), event.follows});
  }
  return keyframe;
}

inline Clip RigClip(const SharedAnimation& file, bool isEffect, Timing& timing) {
  Clip clip{{}, file->loop, timing.rate(), file, {0, 0}, false};
  int index = 0;
  for (const Frame& frame : file->frames) clip.keyframes.push_back(RigKeyframe(frame, index++, isEffect, timing));
  clip.Measure();
  return clip;
}

// What plays until something has loaded: one keyframe of no size.
inline SharedAnimation BlankAnimation() {
  AnimationFile file;
  file.frames.emplace_back();
  return std::make_shared<AnimationFile>(file);
}

struct Aspect {
  Vec pointing;
  SharedClip clip;
  bool mirrored;
};

// A role or move from every direction that it has art for, or null. Roles that share one go on from each other.
using Aspects = std::vector<Aspect>;
using Look = std::shared_ptr<const Aspects>;

inline Look LookOf(const Aspects& aspects) { return aspects.empty() ? nullptr : std::make_shared<Aspects>(aspects); }
inline Aspects AspectsOf(const Look& look) { return look ? *look : Aspects{}; }
inline Look Either(const Look& first, const Look& second) { return first ? first : second; }

// With those of `more` that point another way.
inline Aspects Filled(const Aspects& own, const Aspects& more) {
  Aspects all = own;
  for (const Aspect& aspect : more) {
    if (!FindIf(own, [&](const Aspect& other) { return other.pointing == aspect.pointing; })) all.push_back(aspect);
  }
  return all;
}

template <class Change>
Look Reworked(const Look& look, Change change) {
  Aspects aspects = AspectsOf(look);
  for (Aspect& aspect : aspects) {
    Clip clip = *aspect.clip;
    change(clip);
    clip.Measure();
    aspect.clip = std::make_shared<Clip>(std::move(clip));
  }
  return LookOf(aspects);
}

inline Look Unmoving(const Look& look) {
  return Reworked(look, [](Clip& clip) {
    for (Keyframe& keyframe : clip.keyframes) keyframe.motion = {0, 0};
  });
}

enum class Part { kAll, kFirst, kMiddle, kLast };

inline Look Once(const Look& look, Part part = Part::kAll) {
  return Reworked(look, [&](Clip& clip) {
    const auto first = clip.keyframes.begin(), last = clip.keyframes.end() - 1;
    const auto from = part == Part::kLast ? last : part == Part::kMiddle ? first + 1 : first;
    const auto to = part == Part::kFirst ? first + 1 : part == Part::kMiddle ? last : last + 1;
    clip.keyframes = std::vector<Keyframe>(from, to);
    clip.loop = false;
  });
}

// One keyframe, which stands in for a role and does nothing of its own.
inline Look Still(const Look& look, Part part) {
  return Reworked(Unmoving(Once(look, part)), [](Clip& clip) {
    Keyframe& only = clip.keyframes[0];
    only.events.clear();
    only.cues.clear();
    RemoveIf(only.boxes, IsHitBox);
  });
}

struct Move : Binding {
  Name name;
  Id follows = kNoName;
  Where where = Where::kGround;
  Look look, leadsInto;  // A jump with no look leaves that to the roles.
  Movement movement = Movement::kNone;
  Units speed = 0;  // Upwards, for a jump.
  bool interruptible = false;

  bool IsSteered() const { return movement == Movement::kSteered || IsJump(movement); }
};

// Speeds are in units for each `second`, and gravity is what they gain in one.
struct Rig {
  double rate;
  std::int64_t second;  // The whole number of updates that is nearest to a second.
  bool isTopDown;
  bool hasFall;  // Without a fall of its own, the jump plays until the landing.
  bool canDie;
  std::int64_t health, pressMemory;
  Units runSpeed, gravity;
  std::vector<Box> hurt;  // The one for keyframes that have none, facing right.
  Binding controls[kControlCount];
  Units speeds[kControlCount];
  Look roles[kRoleCount];  // Only the landing may be null.
  std::vector<Move> moves;
  std::map<Id, SharedClip> effects;
  std::shared_ptr<const CharacterFile> file;  // It holds the text of the names.

  Units LaunchSpeedOf(double height) const {
    return Round(std::sqrt(2 * static_cast<double>(gravity) * static_cast<double>(UnitsOf(height))));
  }
};

// The key that Actor::Set presses for a control or move.
inline Id ButtonFor(Name name) { return Mixed(name.id, 1); }

// The animations of a character, by the names that its files have for them. Those that cannot be played are left out.
struct Troupe {
  std::map<std::string, SharedAnimation> clips, effects;
  std::string resting;  // The one that the character is measured by.
  Dialect dialect = Dialect::kStandard;

  Troupe() = default;

  Troupe(const CharacterFile& character, Loader& loader) {
    for (const FileLook& look : character.roles) Add(look, loader);
    for (const FileMove& move : character.moves) {
      Add(move.look, loader);
      Add(move.leadsInto, loader);
    }
    const Vec forward = character.isTopDown ? Vec{0, 1} : Vec{1, 0};
    for (const Role gait : {kIdle, kWalk, kRun}) {
      auto sides = character.roles[gait].sides;
      RemoveIf(sides, [&](const FileLook::Side& side) { return !clips.count(side.file); });
      if (sides.empty()) continue;
      const auto* ahead = FindIf(sides, [&](const FileLook::Side& s) { return s.IsForAny() || s.pointing == forward; });
      resting = (ahead ? *ahead : sides[0]).file;
      break;
    }
  }

 private:
  void Add(const FileLook& look, Loader& loader) {
    for (const FileLook::Side& side : look.sides) {
      if (clips.count(side.file)) continue;
      const Error missing{loader.path(), look.line, "\"" + side.file + "\" is not in this folder.", true};
      if (!FolderOf(side.file).empty()) {
        loader.Report(missing);
      } else if (const SharedAnimation file = loader.AnimationAt(side.file, missing)) {
        clips[side.file] = file;
        if (resting.empty()) resting = side.file;
        if (++votes_[file->dialect] > votes_[dialect]) dialect = file->dialect;
        AddEffectsOf(*file, loader);
      }
    }
  }

  void AddEffectsOf(const AnimationFile& animation, Loader& loader) {
    for (const Frame& frame : animation.frames) {
      for (const Frame::Event& event : frame.events) {
        const std::string path = EffectPathOf(event);
        if (path.empty() || effects.count(path)) continue;
        // A bare value may be the game's own name for an effect.
        const bool namesFile = IsXmlName(Trimmed(event.value)) || !event.point.empty();
        const Error missing{animation.path, event.line, namesFile ? "\"" + path + "\" was not found." : "", true};
        if (const SharedAnimation file = loader.AnimationAt(path, missing)) effects[path] = file;
      }
    }
  }

  std::map<Dialect, int> votes_;
};

class RigBuilder {
 public:
  RigBuilder(const std::shared_ptr<const CharacterFile>& file, const Troupe& troupe, const Engine& engine)
      : file_(*file), troupe_(troupe), timing_(engine, troupe.dialect), rig_() {
    rig_.file = file;
  }

  Rig Build() {
    rig_.rate = timing_.rate();
    rig_.second = Round(rig_.rate);
    rig_.isTopDown = file_.isTopDown;
    rig_.hasFall = OfRole(kFall) != nullptr;
    rig_.canDie = OfRole(kDeath) != nullptr;
    rig_.health = Whole(file_.health);
    rig_.pressMemory = UpdatesIn(file_.pressMemory, rig_.rate);
    rig_.runSpeed = SpeedOf(file_.runSpeed);
    rig_.gravity = PerSecond(SpeedOf(file_.gravity));
    rig_.hurt = {{Name("hurt"), BoxKind::kHurt, HurtBounds(), 0, 0, 0, 0}};
    for (int control = 0; control < kControlCount; ++control) {
      rig_.controls[control] = file_.controls[control];
      rig_.speeds[control] = SpeedOf(file_.speeds[control]);
    }
    const Look crouch = CastRoles();
    for (const FileMove& move : file_.moves) AddMove(move);
    if (!file_.isTopDown) AddJump(crouch);
    AddButtons();
    for (const auto& effect : troupe_.effects) {
      rig_.effects[IdOf(effect.first.c_str())] = std::make_shared<Clip>(RigClip(effect.second, true, timing_));
    }
    return rig_;
  }

 private:
  Units PerSecond(Units speed) const { return Round(static_cast<double>(speed * rig_.second) / rig_.rate); }
  Units SpeedOf(double pixels) const { return PerSecond(UnitsOf(pixels)); }

  // By its name in any letter case, or else by the name of one of its files.
  const FileMove* MoveNamed(const std::string& name) const {
    const std::string word = Folded(Trimmed(name)), wanted = IsXmlName(word) ? word.substr(0, word.size() - 4) : word;
    const auto isWanted = [&](const FileLook::Side& side) {
      const std::string file = Folded(FileNameOf(side.file));
      return file.substr(0, file.rfind('.')) == wanted;
    };
    const FileMove* found = FindIf(file_.moves, [&](const FileMove& move) { return move.name == name; });
    if (!found) found = FindIf(file_.moves, [&](const FileMove& move) { return Folded(move.name) == wanted; });
    return found ? found : FindIf(file_.moves, [&](const FileMove& move) { return FindIf(move.look.sides, isWanted); });
  }

  Id IdOfMove(const std::string& name) const {
    const FileMove* move = Trimmed(name).empty() ? nullptr : MoveNamed(name);
    return IdOf((move ? move->name : Folded(Trimmed(name))).c_str());
  }

  // A move with no keys has those of the move that it follows.
  const FileMove& KeyHolderOf(const FileMove& move) const {
    const FileMove* link = &move;
    for (std::size_t count = 0; count < file_.moves.size() && link->keys.empty() && !link->follows.empty(); ++count) {
      const FileMove* followed = MoveNamed(link->follows);
      if (followed) link = followed;
    }
    return *link;
  }

  SharedClip ClipOf(const SharedAnimation& file) {
    SharedClip& known = clips_[file.get()];
    if (known) return known;
    Clip clip = RigClip(file, false, timing_);
    for (Keyframe& keyframe : clip.keyframes) {
      for (const Frame::Cancel& cancel : file->frames[static_cast<std::size_t>(keyframe.index)].cancels) {
        keyframe.cancels.push_back({IdOfMove(cancel.into), cancel.onHit});
      }
    }
    return known = std::make_shared<Clip>(std::move(clip));
  }

  // A missing side is mirrored.
  Look Of(const FileLook& look) {
    Aspects sided, any;
    for (const FileLook::Side& side : look.sides) {
      if (!troupe_.clips.count(side.file)) continue;
      const Vec pointing = side.IsForAny() ? Flipped({1, 0}, file_.facesLeft) : side.pointing;
      (side.IsForAny() ? any : sided).push_back({pointing, ClipOf(troupe_.clips.at(side.file)), false});
    }
    const Aspects own = Filled(sided, any);
    Aspects mirrors;
    for (const Aspect& aspect : own) mirrors.push_back({Flipped(aspect.pointing), aspect.clip, true});
    return LookOf(Filled(own, mirrors));
  }

  Look OfRole(Role role) { return Of(file_.roles[role]); }

  // At rest nothing travels. On a floor, the walk shows the directions that the idle lacks.
  Look IdleWith(const Look& gait) {
    FileLook anyOther;
    anyOther.sides.push_back({{0, 0}, troupe_.resting});
    const Look resting = Unmoving(OfRole(kIdle)), standIn = Either(gait, Of(anyOther));
    const auto& sides = file_.roles[kIdle].sides;
    if (!file_.isTopDown || (!sides.empty() && sides[0].IsForAny())) return Either(resting, Unmoving(standIn));
    const Look filled = LookOf(Filled(AspectsOf(resting), AspectsOf(Still(gait, Part::kFirst))));
    return Either(filled, Still(standIn, Part::kFirst));
  }

  // A role that is missing gets a neighbour. Returns the crouch before a jump.
  Look CastRoles() {
    Look* roles = rig_.roles;
    const Look gait = Either(OfRole(kWalk), OfRole(kRun)), jump = OfRole(kJump);
    const auto isShort = [](const Aspect& aspect) { return aspect.clip->keyframes.size() < 3; };
    const Look crouching = file_.crouchesToJump && jump && !FindIf(*jump, isShort) ? jump : nullptr;
    const Look inAir = Once(jump, crouching ? Part::kMiddle : Part::kAll);
    roles[kIdle] = IdleWith(gait);
    roles[kWalk] = Either(gait, roles[kIdle]);
    roles[kRun] = Either(OfRole(kRun), roles[kWalk]);
    roles[kFall] = Either(Either(OfRole(kFall), Still(inAir, Part::kLast)), roles[kIdle]);
    roles[kJump] = Either(inAir, roles[kFall]);
    roles[kLand] = Either(Once(OfRole(kLand)), Once(crouching, Part::kLast));
    roles[kHurt] = Either(OfRole(kHurt), roles[kIdle]);
    roles[kDeath] = Either(Once(OfRole(kDeath)), roles[kHurt]);
    return Once(crouching, Part::kFirst);
  }

  Bounds HurtBounds() {
    const SharedAnimation& resting = troupe_.clips.at(troupe_.resting);
    const Area place = PlaceOf(resting->frames[0], false);
    const Bounds bounds = BoundsOn(place, file_.hasHurt ? file_.hurt : Area{0, 0, place.width, place.height});
    for (const Role gait : {kIdle, kWalk, kRun}) {
      for (const Aspect& aspect : AspectsOf(OfRole(gait))) {
        if (aspect.clip->file == resting && !aspect.mirrored) return bounds.At({0, 0}, aspect.pointing.x < 0);
      }
    }
    return bounds.At({0, 0}, file_.facesLeft);
  }

  // Without its animation a move still jumps, or travels at rest while it is held.
  void AddMove(const FileMove& written) {
    const Movement movement = file_.isTopDown && IsJump(written.movement) ? Movement::kNone : written.movement;
    const bool travels = movement != Movement::kNone && Lasts(written.trigger) && !IsJump(movement);
    const Look own = Of(written.look), next = Of(written.leadsInto);
    const FileMove& holder = KeyHolderOf(written);
    Move move;
    move.look = Either(Either(own, next), travels ? rig_.roles[kIdle] : nullptr);
    if (!move.look && !IsJump(movement)) return;
    move.name = Name(written.name.c_str());
    move.keys = holder.keys.empty() ? std::vector<Id>{ButtonFor(Name(holder.name.c_str()))} : holder.keys;
    move.trigger = written.trigger;
    move.where = written.where;
    move.follows = IdOfMove(written.follows);
    move.leadsInto = own ? next : nullptr;
    move.movement = move.look ? movement : Movement::kJump;
    move.speed = IsJump(movement) ? rig_.LaunchSpeedOf(written.amount) : SpeedOf(written.amount);
    // It need not wait for the end of an idle that only stands in.
    move.interruptible = written.interruptible || move.look == rig_.roles[kIdle];
    rig_.moves.push_back(move);
  }

  // The jump is a move too, so that a cancel can lead into it.
  void AddJump(const Look& crouch) {
    Move jump;
    static_cast<Binding&>(jump) = file_.controls[kJumpKey];
    jump.name = Name("jump");
    jump.look = crouch;
    jump.movement = crouch ? Movement::kLeap : Movement::kJump;
    jump.speed = rig_.LaunchSpeedOf(file_.jumpHeight);
    rig_.moves.push_back(jump);
  }

  // The button of a name works all that its first key works, so one button plays a whole combo.
  void AddButtons() {
    std::vector<std::pair<Id, Binding*>> named;
    const std::vector<std::string> controls = Split(kControlNames, ", ");
    for (std::size_t control = 0; control < kJumpKey; ++control) {
      named.emplace_back(ButtonFor(Name(controls[control].c_str())), &rig_.controls[control]);
    }
    for (Move& move : rig_.moves) named.emplace_back(ButtonFor(move.name), &move);
    for (const auto& button : named) {
      if (button.second->keys.empty()) button.second->keys.push_back(button.first);
      const Id first = button.second->keys[0];
      for (const auto& other : named) {
        std::vector<Id>& keys = other.second->keys;
        const auto has = [&](Id key) { return std::find(keys.begin(), keys.end(), key) != keys.end(); };
        if (has(first) && !has(button.first)) keys.push_back(button.first);
      }
    }
  }

  const CharacterFile& file_;
  const Troupe& troupe_;
  Timing timing_;
  Rig rig_;
  std::map<const AnimationFile*, SharedClip> clips_;
};

// What an Animation and a Character are made of. `Load` gives null where there is nothing to play.
struct ClipRecipe {
  using Result = Clip;

  static SharedClip Make(const SharedAnimation& file, const Engine& engine) {
    Timing timing(engine, file->dialect);
    return std::make_shared<Clip>(RigClip(file, false, timing));
  }

  static SharedClip Blank() { return Make(BlankAnimation(), {}); }

  static SharedClip Load(Loader& loader) {
    const SharedAnimation file = loader.OwnAnimation();
    return file ? Make(file, loader.engine()) : nullptr;
  }
};

struct RigRecipe {
  using Result = Rig;

  static std::shared_ptr<const Rig> Blank() {
    Troupe troupe;
    troupe.clips[troupe.resting] = BlankAnimation();
    Engine slowest;  // So that it never sets the pace of a world.
    slowest.rate = 1;
    return std::make_shared<Rig>(RigBuilder(std::make_shared<CharacterFile>(), troupe, slowest).Build());
  }

  static std::shared_ptr<const Rig> Load(Loader& loader) {
    const auto file = loader.OwnCharacter();
    if (!file) return nullptr;
    const Troupe troupe(*file, loader);
    if (!troupe.clips.empty()) return std::make_shared<Rig>(RigBuilder(file, troupe, loader.engine()).Build());
    loader.Report({loader.path(), 1, "It has no animation that can be played.", false});
    return nullptr;
  }
};

// ---------------------------------------------------------------------------------------------------------------------
// 5. The rules
//
// They are the editor's own, step for step. Keyreel's manual has them in words, on the page of the character file.

constexpr std::size_t kMostKeys = 128, kMostEffects = 8, kMostStruck = 64;

// A vector that never allocates.
template <class Item, std::size_t kRoom>
class List {
 public:
  Item* begin() { return items_; }
  Item* end() { return items_ + size_; }
  const Item* begin() const { return items_; }
  const Item* end() const { return items_ + size_; }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  std::size_t size() const { return size_; }
  std::size_t room() const { return kRoom - size_; }
  void clear() { size_ = 0; }
  void erase(Item* from, Item* to) { size_ = static_cast<std::size_t>(std::move(to, end(), from) - items_); }

  // False if it is full.
  bool Add(const Item& item) {
    if (size_ == kRoom) return false;
    items_[size_++] = item;
    return true;
  }

 private:
  std::size_t size_ = 0;
  Item items_[kRoom] = {};
};

// The part of `total` that falls to one of its steps. The parts add up to it exactly.
inline Units ShareOf(Units total, std::int64_t step, std::int64_t steps) {
  return total == 0 ? 0 : total * (step + 1) / steps - total * step / steps;
}

inline std::int64_t Sign(std::int64_t value) { return (value > 0) - (value < 0); }

// A distance in one of the eight directions. 181 is 256 / sqrt(2).
inline Vec Along(Vec way, Units distance) {
  const Units part = way.x != 0 && way.y != 0 ? distance * 181 / 256 : distance;
  return {way.x * part, way.y * part};
}

// Where a character looks. `side` is the last `way.x` that was not 0.
struct Facing {
  Vec way;
  std::int64_t side;

  void Turn(Vec to) {
    if (to.x != 0 || to.y != 0) *this = {to, to.x == 0 ? side : to.x};
  }

  // Of two that are as near, the one on the character's side.
  const Aspect& Nearest(const Aspects& aspects) const {
    const auto nearness = [this](const Aspect& aspect) {
      const Vec unit = Along(aspect.pointing, kUnitsPerPixel);
      return unit.x * way.x + unit.y * way.y + aspect.pointing.x * side;
    };
    return *std::max_element(aspects.begin(), aspects.end(),
                             [&](const Aspect& a, const Aspect& b) { return nearness(a) < nearness(b); });
  }
};

// The direction keys, taken together.
struct Steering {
  Vec way;
  Units speed;
  bool isRunning;
  std::int64_t since;  // When the latest of them came on, or 0 with none.
};

// What the player asks for: the keys that are on, in the order they came, and the presses that wait their turn.
class Intent {
 public:
  // Counts every update, from 1.
  std::int64_t now() const { return now_; }

  bool Set(Id id, bool isDown) {
    Key* key = FindIf(keys_, [&](const Key& each) { return each.id == id; });
    if ((key && key->willBeDown) == isDown) return true;
    if (changes_.room() == 0 || (!key && !keys_.Add({id, false, false, false, false, {0, 0}}))) return false;
    if (!key) key = keys_.end() - 1;
    key->willBeDown = isDown;
    return changes_.Add(static_cast<std::uint8_t>(key - keys_.begin()));
  }

  // A release that no update has seen yet is taken back, so a game may clear its buttons and set them in every frame.
  void SetButton(Id id, bool isDown) {
    for (std::uint8_t* change = changes_.end(); isDown && change != changes_.begin();) {
      Key& key = keys_[*--change];
      if (key.id != id || key.willBeDown) continue;
      key.willBeDown = true;
      changes_.erase(change, change + 1);
      break;
    }
    Set(id, isDown);
  }

  void NoteNewRig() { isQuiet_ = false; }

  void Record(const Rig& rig) {
    ++now_;
    if (isQuiet_ && changes_.size() == 0) return;
    Latch();
    for (int control = 0; control < kJumpKey; ++control) {
      const bool applies = rig.isTopDown || (control != kUpKey && control != kDownKey);
      std::int64_t& since = controlsSince_[control];
      since = !applies || !IsOn(rig.controls[control]) ? 0 : since > 0 ? since : now_;
    }
    RemoveIf(movesOn_, [&](const MoveOn& on) {
      return !FindIf(rig.moves, [&](const Move& move) { return move.name.id == on.name && IsOn(move); });
    });
    for (const Move& move : rig.moves) {
      if (IsOn(move) && Since(move) == 0) movesOn_.Add({move.name.id, now_});
      if (!Lasts(move.trigger)) Remember(move, rig.pressMemory);
    }
  }

  // When its key came on, or 0 while it is off.
  std::int64_t Since(const Move& move) const {
    const MoveOn* on = FindIf(movesOn_, [&](const MoveOn& each) { return each.name == move.name.id; });
    return on ? on->since : 0;
  }

  bool Remembers(const Move& move) const {
    return hasPresses_ &&
           FindIf(keys_, [&](const Key& key) { return key.memory[EdgeOf(move)] > 0 && key.Works(move); });
  }

  // One press starts one move.
  void Spend(const Move& move) {
    for (Key& key : keys_) {
      if (!Lasts(move.trigger) && key.Works(move)) key.memory[EdgeOf(move)] = 0;
    }
  }

  void Age() {
    if (!hasPresses_) return;
    hasPresses_ = false;
    for (Key& key : keys_) {
      for (std::int32_t& left : key.memory) hasPresses_ |= left > 0 && --left > 0;
    }
  }

  // Of two opposite keys, the later counts.
  Steering Steer(const Rig& rig) const {
    const std::int64_t* since = controlsSince_;
    const auto later = [&](Control a, Control b) { return since[a] > since[b] ? a : b; };
    const Control across = later(kLeftKey, kRightKey), down = later(kUpKey, kDownKey), latest = later(across, down);
    const bool isRunning = since[kRunKey] > 0;
    const Vec way{Sign(since[across]) * (across == kLeftKey ? -1 : 1), Sign(since[down]) * (down == kUpKey ? -1 : 1)};
    return {way, isRunning ? rig.runSpeed : rig.speeds[latest], isRunning, since[latest]};
  }

 private:
  struct Key {
    Id id;
    bool willBeDown, isDown, hasChanged, isToggled;
    std::int32_t memory[2];  // For how many more updates its press and its release count.

    bool Works(const Binding& by) const { return std::find(by.keys.begin(), by.keys.end(), id) != by.keys.end(); }
  };

  struct MoveOn {
    Id name;
    std::int64_t since;
  };

  static int EdgeOf(const Move& move) { return move.trigger == Trigger::kReleased; }

  // A key changes once an update and the rest waits, so a tap shorter than an update is still seen.
  void Latch() {
    for (Key& key : keys_) key.hasChanged = false;
    std::uint8_t* change = changes_.begin();
    for (; change != changes_.end() && !keys_[*change].hasChanged; ++change) {
      Key& key = keys_[*change];
      key.hasChanged = true;
      key.isDown = !key.isDown;
      key.isToggled = key.isToggled != key.isDown;
    }
    changes_.erase(changes_.begin(), change);
    isQuiet_ = true;
  }

  bool IsOn(const Binding& binding) const {
    const bool toggles = binding.trigger == Trigger::kToggled;
    const auto count = std::count_if(keys_.begin(), keys_.end(), [&](const Key& key) {
      return (toggles ? key.isToggled : key.isDown) && key.Works(binding);
    });
    return toggles ? count % 2 == 1 : count > 0 && binding.trigger != Trigger::kReleased;
  }

  void Remember(const Move& move, std::int64_t updates) {
    for (Key& key : keys_) {
      if (!key.hasChanged || key.isDown != (move.trigger == Trigger::kPressed) || !key.Works(move)) continue;
      key.memory[EdgeOf(move)] = static_cast<std::int32_t>(updates + 1);
      hasPresses_ = true;
    }
  }

  std::int64_t now_ = 0;
  bool isQuiet_ = true;  // What is on needs no new look until a key changes.
  bool hasPresses_ = false;
  std::int64_t controlsSince_[kControlCount] = {};
  List<std::uint8_t, kMostKeys> changes_;  // Each is the place of a key that goes the other way.
  List<Key, kMostKeys> keys_;
  List<MoveOn, kMostMoves + 1> movesOn_;
};

// One playing of a clip at a place in the world: a character's pose, or an effect.
struct Pose {
  const Clip* clip = nullptr;
  std::size_t index = 0;
  std::int64_t elapsed = 0;
  Vec at{0, 0};
  bool mirrored = false, loops = false;
  bool hasEntered = true;        // Its keyframe began in this update.
  List<Id, kMostStruck> struck;  // The targets that its boxes have hit, each with the box's name.

  const Keyframe& keyframe() const { return clip->keyframes[index]; }
  bool IsOnLast() const { return index + 1 == clip->keyframes.size(); }
  bool IsFinished() const { return !loops && IsOnLast() && elapsed >= keyframe().updates; }
  Sprite ToSprite() const { return clip->SpriteOf(keyframe(), at, mirrored); }

  // Takes another clip at the same keyframe, as when it turns or has been edited.
  void Show(const Clip& next, bool isMirrored) {
    clip = &next;
    mirrored = isMirrored;
    loops = next.loop;
    index = Least(index, next.keyframes.size() - 1);
  }

  void Restart(std::size_t from = 0) {
    index = from;
    elapsed = 0;
    hasEntered = true;
  }

  void Advance(bool mayLoop) {
    loops = clip->loop && mayLoop;
    hasEntered = false;
    if (++elapsed < keyframe().updates) return;
    elapsed = keyframe().updates;
    if (loops || !IsOnLast()) Restart(IsOnLast() ? 0 : index + 1);
  }

  // This update's part of a distance that is spread over the keyframe.
  Units Share(Units distance) const {
    return elapsed < keyframe().updates ? ShareOf(distance, elapsed, keyframe().updates) : 0;
  }

  // It is mirrored last, so that both ways are the same length.
  Vec Motion() const { return Flipped({Share(keyframe().motion.x), Share(keyframe().motion.y)}, mirrored); }
};

// Another animation that starts at a point of its owner, or follows that point. Its hit boxes are the owner's.
struct Effect {
  Cue cue{0, 0, false};
  Vec heading{0, 0};  // The way that its owner faced when it started.
  Vec offset{0, 0};   // Where the point was last seen, on the owner's art.
  Pose pose;

  void AttachTo(const Pose& owner) {
    if (const Spot* spot = owner.keyframe().SpotNamed(cue.point)) offset = spot->offset;
    pose.at = owner.at + Flipped(offset, owner.mirrored);
    pose.mirrored = owner.mirrored;
  }
};

struct Solid {
  Bounds bounds;
  bool isPlatform;  // Only its top is solid, and only from above.
};

constexpr Units kStepHeight = 4 * kUnitsPerPixel, kFar = Units{1} << 60;

// What stops one actor. Each answer is a place for the actor's feet.
class Terrain {
 public:
  Terrain(const std::vector<Solid>& solids, Units ground, const Rig& rig) : solids_(solids), ground_(ground) {
    const Bounds& hurt = rig.hurt[0].bounds;
    // It is as wide on both sides, so that turning never puts it into a wall. On a floor, only its feet count.
    reach_ = Most<Units>((hurt.right - hurt.left) / 2, 1);
    height_ = rig.isTopDown ? reach_ : Most<Units>(-hurt.top, 1);
    step_ = rig.isTopDown ? 0 : kStepHeight;
    isTopDown_ = rig.isTopDown;
  }

  Units Across(Vec from, Units to) const {
    for (const Solid& solid : solids_) {
      const Bounds& wall = solid.bounds;
      if (solid.isPlatform || wall.top >= from.y - step_ || wall.bottom <= from.y - height_) continue;
      if (wall.left >= from.x) to = Least(to, wall.left - reach_);
      if (wall.right <= from.x) to = Most(to, wall.right + reach_);
    }
    return to;
  }

  Units Lowest(Vec from, bool isOnGround) const {
    Units lowest = isTopDown_ ? kFar : ground_;
    for (const Solid& solid : solids_) {
      const bool counts = !(solid.isPlatform && isTopDown_) && IsInLine(solid, from);
      const Units step = solid.isPlatform && !isOnGround ? 0 : step_;
      if (counts && solid.bounds.top >= from.y - step) lowest = Least(lowest, solid.bounds.top);
    }
    return lowest;
  }

  Units Highest(Vec from) const {
    Units highest = -kFar;
    for (const Solid& solid : solids_) {
      const Units under = solid.bounds.bottom + height_;
      if (!solid.isPlatform && IsInLine(solid, from) && under <= from.y) highest = Most(highest, under);
    }
    return highest;
  }

 private:
  bool IsInLine(const Solid& solid, Vec at) const {
    return solid.bounds.left < at.x + reach_ && at.x - reach_ < solid.bounds.right;
  }

  const std::vector<Solid>& solids_;
  Units ground_, reach_, height_, step_;
  bool isTopDown_;
};

// Where a character is, and how it falls.
struct Body {
  Vec at{0, 0};
  Vec velocity{0, 0};  // Along the ground. It is kept in the air until something steers it.
  Vec push{0, 0};      // How far it is still to be pushed.
  Units fallSpeed = 0;
  Units floor = 0;  // What was under it in its last move.
  bool isOnGround = true, hasLanded = false, isAtWall = false;
  std::int64_t updates = 0;

  // While it `floats`, root motion alone says how high it is. A push ends with the stun.
  void Travel(const Rig& rig, const Terrain& terrain, Vec motion, bool floats, bool isStunned) {
    const std::int64_t step = updates++ % rig.second;
    // A quarter of what is left in each update, so it starts fast and eases out.
    const Vec pushed = isStunned ? Vec{push.x / 4, push.y / 4} : push;
    push = {push.x - pushed.x, push.y - pushed.y};
    Vec to = at + motion + pushed + Vec{ShareOf(velocity.x, step, rig.second), ShareOf(velocity.y, step, rig.second)};
    at.x = terrain.Across(at, to.x);

    const Units lowest = terrain.Lowest(at, isOnGround), highest = terrain.Highest(at);
    const bool wasOnGround = isOnGround;
    if (rig.isTopDown || floats) {
      fallSpeed = 0;
    } else if (wasOnGround && lowest - floor <= kStepHeight) {
      to.y = lowest;
    } else {
      // The mean of both speeds makes a jump as high at every rate.
      const Units before = fallSpeed;
      fallSpeed += ShareOf(rig.gravity, step, rig.second);
      to.y += (before + fallSpeed) / (2 * rig.second);
    }
    if (!rig.isTopDown) floor = lowest;
    isOnGround = rig.isTopDown || (to.y >= lowest && fallSpeed >= 0);
    if (isOnGround || to.y < highest) fallSpeed = 0;
    hasLanded = isOnGround && !wasOnGround;
    at.y = Clamped(to.y, highest, lowest);
    isAtWall = at.x != to.x || (rig.isTopDown && at.y != to.y);
  }
};

// The move that a character is making.
struct Hand {
  const Move* move;  // Null while it plays a role.
  std::int64_t since;
  bool isLedOn;  // It has gone on to what it leads into.
  bool hasHit, hasJumped;
  bool isGone;  // An edit has taken it from the character.
};

// Which move starts, and whether the one in hand goes on.
struct Choice {
  const Rig& rig;
  const Intent& intent;
  const Steering& steering;
  const Pose& pose;
  const Hand& hand;
  bool isOnGround;

  // Of the held and toggled moves that are on, the latest, unless a direction key came later still.
  const Move* Stance() const {
    const Move* latest = nullptr;
    for (const Move& move : rig.moves) {
      const std::int64_t since = Lasts(move.trigger) ? intent.Since(move) : 0;
      if (since == 0 || (since < steering.since && !move.IsSteered())) continue;
      const bool canBe = &move == hand.move || (CanStartHere(move) && MayFollow(move));
      if (canBe && (!latest || since > intent.Since(*latest))) latest = &move;
    }
    return latest;
  }

  // Whether the move in hand has ended by itself, or been let go.
  bool IsOver() const {
    const Move* move = hand.move;
    if (!move || hand.isGone || (move->where == Where::kAir && isOnGround)) return true;
    if (Lasts(move->trigger) && !IsJump(move->movement)) return Stance() != move && (pose.IsFinished() || GivesWay());
    return pose.IsFinished() || (steering.since > 0 && !move->IsSteered() && GivesWay(steering.since));
  }

  // The next of a combo comes before any other, and then the order decides.
  const Move* Next(bool isFree) const {
    const Move *stance = Stance(), *first = nullptr;
    for (const Move& move : rig.moves) {
      const bool lasts = Lasts(move.trigger);
      const bool isAsked = lasts ? &move == stance && (isFree || &move != hand.move) : intent.Remembers(move);
      if (!isAsked || !CanStartHere(move)) continue;
      const bool isCancel = CancelsInto(move.name.id);
      const bool hasRoom = isFree || (lasts ? GivesWay(intent.Since(move)) : GivesWay());
      if (!(hand.move && isCancel) && !(hasRoom && MayFollow(move))) continue;
      if (isCancel || IsNext(move)) return &move;
      if (!first) first = &move;
    }
    return first;
  }

  bool CanStartHere(const Move& move) const {
    return move.where == Where::kBoth || (move.where == Where::kGround) == isOnGround;
  }

  bool IsNext(const Move& move) const { return hand.move && move.follows == hand.move->name.id; }
  bool MayFollow(const Move& move) const { return move.follows == kNoName || IsNext(move); }

  bool CancelsInto(Id name) const {
    const auto isOpen = [&](const Cancel& cancel) { return cancel.into == name && (!cancel.onHit || hand.hasHit); };
    return FindIf(pose.keyframe().cancels, isOpen) != nullptr;
  }

  // To a key that came on at that time. Only a cancel lets in one that was on before the move began.
  bool GivesWay(std::int64_t since = INT64_MAX) const {
    return CancelsInto(kNoName) || (hand.move && hand.move->interruptible && since > hand.since);
  }
};

// A keyframe with events that has begun, and where.
struct Entered {
  const Keyframe* keyframe;
  Vec at;
  bool mirrored;
};

// The events of some keyframes that have begun, as one list.
template <class Entries>
class Events : public View<Events<Entries>> {
 public:
  explicit Events(Entries entries) : entries_(entries) {}

  std::size_t size() const {
    std::size_t count = 0;
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) count += entries_[entry].keyframe->events.size();
    return count;
  }

  FiredEvent operator[](std::size_t index) const {
    std::size_t entry = 0;
    while (index >= entries_[entry].keyframe->events.size()) index -= entries_[entry++].keyframe->events.size();
    const Entered entered = entries_[entry];
    const Frame::Event& event = *entered.keyframe->events[index];
    const Spot* spot = entered.keyframe->SpotNamed(IdOf(event.point.c_str()));
    const Vec2 at = spot ? spot->InWorld(entered.at, entered.mirrored).at : InPixels(entered.at);
    return {Name(event.name.c_str()), event.value.c_str(), event.sound.c_str(), at};
  }

 private:
  Entries entries_;
};

// All the hits that land on a character in one update.
struct Impact {
  std::int64_t count, damage, stun;
  Vec push, heading;
};

// One character under the rules. The same rigs and keys always give the same updates.
class Fighter {
 public:
  // In one update: its pose twice, the effects that it has, and those that both poses start.
  enum : std::size_t { kMostEnteredInUpdate = 2 + kMostEffects + 2 * kMostCues };
  using Log = List<Entered, 2 * kMostEnteredInUpdate>;

  std::shared_ptr<const Rig> rig;
  Body body;
  Facing facing{{1, 0}, 1};
  Hand hand{};
  Role role = kIdle;
  std::int64_t hitStop = 0, stun = 0;  // The updates that are left of each.
  std::int64_t damage = 0;
  std::int64_t combo = 0;  // The hits that it has taken without getting free.
  Impact impact{};
  Pose pose;
  List<Effect, kMostEffects> effects;  // The oldest comes first.
  Log log;
  Intent intent;

  Fighter(const std::shared_ptr<const Rig>& first, Vec at) : rig(first) { Restart(at); }

  void Restart(Vec at) {
    body = {};
    facing = {{1, 0}, 1};
    hand = {};
    role = kIdle;
    hitStop = stun = damage = combo = 0;
    hasBegun_ = isJumping_ = false;
    effects.clear();
    pose.Restart();
    MoveTo(at);
    Face({0, rig->isTopDown ? 1 : 0});
  }

  bool IsDead() const { return rig->canDie && damage >= rig->health; }
  bool HasRoomInLog() const { return log.room() >= kMostEnteredInUpdate; }

  bool Strikes() const {
    const auto hits = [](const Pose& each) { return FindIf(each.keyframe().boxes, IsHitBox) != nullptr; };
    return hits(pose) || FindIf(effects, [&](const Effect& effect) { return hits(effect.pose); });
  }

  // A keyframe's own boxes are drawn with the art. The character's turn with the character.
  const std::vector<Box>& hurts() const { return pose.keyframe().hasOwnHurts ? pose.keyframe().hurts : rig->hurt; }
  bool AreHurtsMirrored() const { return pose.keyframe().hasOwnHurts ? pose.mirrored : facing.side < 0; }

  void MoveTo(Vec at) {
    pose.at = body.at = at;
    body.floor = at.y;
  }

  void Face(Vec way) {
    facing.Turn(way);
    Turn();
  }

  void Launch(Units speed) {
    isJumping_ = true;
    body.fallSpeed = -speed;
    body.isOnGround = false;
  }

  // A move is found again by its name.
  void TakeUp(const std::shared_ptr<const Rig>& next) {
    const bool wasLeftBehind = IsLeftBehind();
    const std::shared_ptr<const Rig> former = std::exchange(rig, next);
    if (hand.move) {
      const Move* move = FindIf(next->moves, [&](const Move& m) { return m.name == hand.move->name && m.look; });
      hand.isGone = !move;
      if (move) hand.move = move;
    }
    if (IsLeftBehind() && !wasLeftBehind) rigOfPose_ = former;
    intent.NoteNewRig();
    RemoveIf(effects, [&](const Effect& effect) { return !rig->effects.count(effect.cue.path); });
    for (Effect& effect : effects) effect.pose.Show(*rig->effects.at(effect.cue.path), effect.pose.mirrored);
    Turn();
  }

  // All of an update that concerns no other character.
  void Act(const Terrain& terrain) {
    intent.Record(*rig);
    if (hitStop > 0) {
      --hitStop;
      return;
    }
    const Steering steering = intent.Steer(*rig);
    Advance(steering);
    Choose(steering);
    intent.Age();
    Travel(steering, terrain);
    Fire(pose);
    for (const Effect& effect : effects) Fire(effect.pose);
    StartEffects();
    for (Effect& effect : effects) {
      if (effect.cue.follows) {
        effect.AttachTo(pose);
      } else {
        effect.pose.at = effect.pose.at + effect.pose.Motion();
      }
    }
  }

  // The hurt pose shows at once, so that it is what the hit-stop holds.
  void TakeImpact() {
    const std::int64_t onFloor = rig->isTopDown ? 1 : 0;
    combo = (stun > 0 ? combo : 0) + impact.count;
    damage += impact.damage;
    stun = impact.stun;
    body.push = {impact.push.x, onFloor * impact.push.y};
    body.velocity = {0, 0};
    facing.Turn({-Sign(impact.heading.x), -onFloor * Sign(impact.heading.y)});
    impact = {};
    hand = {};
    role = IsDead() ? kDeath : kHurt;
    isJumping_ = false;
    Begin();
    Fire(pose);
    StartEffects();
  }

 private:
  const Look& look() const {
    if (!hand.move) return rig->roles[role];
    return hand.isLedOn && hand.move->leadsInto ? hand.move->leadsInto : hand.move->look;
  }

  // An edit has taken away its move, or its landing. That plays on until the next choice.
  bool IsLeftBehind() const { return hand.isGone || !look(); }

  Choice Consider(const Steering& steering) const { return {*rig, intent, steering, pose, hand, body.isOnGround}; }

  void Advance(const Steering& steering) {
    if (stun > 0) --stun;
    // An effect that follows may loop, since it ends with the move or role that started it.
    for (Effect& effect : effects) effect.pose.Advance(effect.cue.follows);
    RemoveIf(effects, [](const Effect& effect) { return effect.pose.IsFinished(); });
    if (!hasBegun_) return Begin();
    if (!hand.move) return pose.Advance(true);

    const Move& move = *hand.move;
    const bool isIntro = move.leadsInto && !hand.isLedOn;
    const bool isKept = Lasts(move.trigger) ? !IsJump(move.movement) && Consider(steering).Stance() == &move
                                            : hand.isLedOn && intent.Since(move) > 0;
    pose.Advance(isKept && !isIntro);
    if (pose.hasEntered || pose.IsFinished()) Jump();
    if (isIntro && pose.IsFinished()) {
      hand.isLedOn = true;
      pose.Restart();
      Turn();
    }
  }

  void Choose(const Steering& steering) {
    if (IsDead() || stun > 0) return Play(IsDead() ? kDeath : kHurt);
    const Choice choice = Consider(steering);
    const bool isFree = choice.IsOver();
    const Move* move = choice.Next(isFree);
    if (move && (move->movement == Movement::kLeft || move->movement == Movement::kRight)) {
      facing.Turn(Flipped({1, 0}, move->movement == Movement::kLeft));
    } else if (move || isFree || hand.move->IsSteered()) {
      facing.Turn(steering.way);
    }
    if (move) Start(*move);
    if (move ? !move->look : isFree) Play(RoleFor(steering));
    Turn();
  }

  void Start(const Move& move) {
    intent.Spend(move);
    isJumping_ = false;
    hand = {&move, intent.now(), false, false, false, false};
    if (move.movement == Movement::kJump) Jump();
    Begin();
  }

  void Jump() {
    if (hand.hasJumped || !IsJump(hand.move->movement)) return;
    hand.hasJumped = true;
    Launch(hand.move->speed);
  }

  Role RoleFor(const Steering& steering) const {
    if (!body.isOnGround) return isJumping_ && (body.fallSpeed < 0 || !rig->hasFall) ? kJump : kFall;
    // Walking on cuts a landing short after its first keyframe, so that the feet do not slide.
    const bool isLanding =
        !hand.move && role == kLand && !pose.IsFinished() && (steering.since == 0 || pose.index == 0);
    if (rig->roles[kLand] && (body.hasLanded || isLanding)) return kLand;
    return steering.since == 0 ? kIdle : steering.isRunning ? kRun : kWalk;
  }

  // A role that has the same look as the one before goes on where that was.
  void Play(Role next) {
    const bool goesOn = !hand.move && rig->roles[next] == look();
    hand = {};
    role = next;
    if (!goesOn) Begin();
  }

  void Begin() {
    hasBegun_ = true;
    pose.Restart();
    pose.struck.clear();
    RemoveIf(effects, [](const Effect& effect) { return effect.cue.follows; });
    Turn();
  }

  void Turn() {
    if (!look()) return;
    const Aspect& aspect = facing.Nearest(*look());
    pose.Show(*aspect.clip, aspect.mirrored);
  }

  // A walk or run goes at the pace of its own feet, unless they get it nowhere.
  bool IsPaced() const {
    const Vec travel = pose.clip->travel;
    return !hand.move && (role == kWalk || role == kRun) && (travel.x != 0 || (travel.y != 0 && rig->isTopDown));
  }

  Vec VelocityFor(const Steering& steering) const {
    const Move* move = hand.move;
    if (IsDead() || stun > 0 || IsPaced()) return {0, 0};
    if (!move || IsJump(move->movement)) return Along(steering.way, steering.speed);
    if (move->movement == Movement::kNone) return body.isOnGround ? Vec{0, 0} : body.velocity;
    return Along(move->movement == Movement::kSteered ? steering.way : facing.way, move->speed);
  }

  void Travel(const Steering& steering, const Terrain& terrain) {
    const bool floats = hand.move && pose.clip->lifts && !pose.IsFinished();
    // On a floor four animations serve eight directions, so a gait gives only the distance.
    const bool strides = rig->isTopDown && IsPaced();
    const Vec motion = strides ? Along(facing.way, pose.Share(pose.keyframe().stride)) : pose.Motion();
    body.velocity = VelocityFor(steering);
    body.Travel(*rig, terrain, motion, floats, stun > 0);
    pose.at = body.at;
  }

  void Fire(const Pose& each) {
    if (each.hasEntered && !each.keyframe().events.empty()) log.Add({&each.keyframe(), each.at, each.mirrored});
  }

  // A follower that is started again begins anew. An effect starts no other.
  void StartEffects() {
    if (!pose.hasEntered) return;
    for (const Cue& cue : pose.keyframe().cues) {
      if (!rig->effects.count(cue.path)) continue;
      Effect effect;
      effect.cue = cue;
      effect.heading = facing.way;
      effect.pose.Show(*rig->effects.at(cue.path), pose.mirrored);
      effect.AttachTo(pose);
      RemoveIf(effects, [&](const Effect& old) {
        return old.cue.follows && old.cue.path == cue.path && old.cue.point == cue.point;
      });
      if (effects.room() == 0) effects.erase(effects.begin(), effects.begin() + 1);
      effects.Add(effect);
      Fire(effect.pose);
    }
  }

  bool hasBegun_ = false, isJumping_ = false;
  std::shared_ptr<const Rig> rigOfPose_;  // While it is left behind.
};

// A frame that comes this much of an update too early still counts, so that 60 Hz on a 60 Hz screen does not stutter.
constexpr double kJitter = 0.25;
constexpr double kLongestFrame = 1, kNever = 1e300;  // Seconds.

}  // namespace detail

// ---------------------------------------------------------------------------------------------------------------------
// 6. Animation, Player, Character, Actor and World

// What an Animation and a Character both do. A copy of a loaded one is cheap, and shares its data and its reloads.
template <class Recipe>
class Asset {
 public:
  Asset() = default;
  Asset(const Asset& other) : state_(other.state_->IsUsed() ? other.state_ : std::make_shared<State>()) {}

  Asset& operator=(const Asset& other) {
    state_ = Asset(other).state_;
    return *this;
  }

  // The source's paths start from `root`, or else from the folder that the game runs in. False if there is any error.
  // What could be read still plays, and ReloadIfSaved takes up the rest when it is fixed. After a second Load, the
  // copies, actors and players that were made before keep the first file.
  bool Load(const Source& source, const std::string& root = "") {
    if (state_->IsUsed()) state_ = std::make_shared<State>();
    detail::Shelf& shelf = state_->shelf;
    shelf.root = detail::FileNameOf(root).empty() ? root : root + "/";
    shelf.path = (detail::IsAbsolute(source.path) ? "" : shelf.root) + source.path;
    shelf.sheet = source.sheet;
    shelf.engine = source.engine;
    return Reload();
  }

  bool Load(const char* path, const std::string& root = "") { return Load(Source(path), root); }
  bool Load(const std::string& path, const std::string& root = "") { return Load(path.c_str(), root); }
#ifdef _WIN32
  bool Load(const Source& source, const std::wstring& root) { return Load(source, detail::Utf8(root)); }
  bool Load(const std::wstring& path) { return Load(detail::Utf8(path)); }
#endif

  // Reads the files again now. False if there is any error.
  bool Reload() {
    detail::Loader loader(state_->shelf);
    if (const auto loaded = Recipe::Load(loader)) state_->data = loaded;
    ++state_->reloads;
    std::string& text = state_->errorText = "";
    for (const Error& error : Errors()) {
      const std::string line = error.line > 0 ? ":" + std::to_string(error.line) : "";
      text += (text.empty() ? "" : "\n") + error.file + line + ": " + error.cause;
    }
    return text.empty();
  }

  // Call it in every frame. True if a file has changed, whether or not it could be read.
  bool ReloadIfSaved() {
#ifdef KEYREEL_NO_RELOAD
    return false;
#else
    const auto now = std::chrono::steady_clock::now();
    if (now < state_->nextLook) return false;
    state_->nextLook = now + std::chrono::milliseconds(200);
    if (!state_->shelf.watchlist.HasChanged()) return false;
    Reload();
    return true;
#endif
  }

  // Those of the last load or reload. The text has a line for each, such as `pip/run.xml:3: It has no keyframes.`
  const std::vector<Error>& Errors() const { return state_->shelf.errors; }
  const char* ErrorText() const { return state_->errorText.c_str(); }

 private:
  friend class Player;
  friend class Actor;

  struct State {
    std::shared_ptr<const typename Recipe::Result> data = Recipe::Blank();
    std::uint32_t reloads = 0;
    detail::Shelf shelf;
    std::string errorText;
    std::chrono::steady_clock::time_point nextLook;

    bool IsUsed() const { return reloads > 0; }
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

// One Animation XML file, in any dialect. Load it once, for any number of players.
class Animation : public Asset<detail::ClipRecipe> {};

// A NAME.character.xml file with its animations and effects. Load it once, for any number of actors.
class Character : public Asset<detail::RigRecipe> {};

// A place in one animation.
class Player {
  // The keyframes that led up to the present one.
  struct Passed {
    const detail::Clip* clip;
    std::size_t last, count;
    detail::Vec at;
    bool mirrored;

    std::size_t size() const { return count; }
    detail::Entered operator[](std::size_t entry) const {
      const std::size_t length = clip->keyframes.size();
      return {&clip->keyframes[(last + length - (count - 1 - entry) % length) % length], at, mirrored};
    }
  };

 public:
  // Starts it from its first keyframe, unless it is this player's already.
  void Play(const Animation& animation) {
    if (IsPlaying(animation)) return;
    state_ = animation.state_;
    Restart();
  }

  void Restart() {
    index_ = entered_ = 0;
    unseen_ = 1;
    elapsed_ = detail::kJitter / clip().rate;
    due_ = clip().keyframes[0].seconds;
  }

  void Update(double seconds) {
    entered_ = unseen_;
    unseen_ = 0;
    elapsed_ += seconds > 0 ? seconds : 0;
    if (elapsed_ >= due_ || reloads_ != state_->reloads) MoveOn();
  }

  // What to draw, with its pivot at this place.
  Sprite At(double x, double y, bool mirrored = false) const {
    return clip().SpriteOf(clip().keyframes[index()], detail::VecInWorld(x, y), mirrored);
  }

  // A list of FiredEvent: those of every keyframe that began in the last update, once each.
  detail::Events<Passed> Events(double x = 0, double y = 0, bool mirrored = false) const {
    const detail::Vec at = detail::VecInWorld(x, y);
    return detail::Events<Passed>({&clip(), index(), entered_, at, mirrored});
  }

  bool IsPlaying(const Animation& animation) const { return state_ == animation.state_; }

  // An animation that does not loop has played out, and holds its last keyframe.
  bool IsFinished() const { return due_ == detail::kNever; }

 private:
  const detail::Clip& clip() const { return *state_->data; }
  std::size_t index() const { return detail::Least<std::size_t>(index_, clip().keyframes.size() - 1); }

  void MoveOn() {
    const auto& keyframes = clip().keyframes;
    reloads_ = state_->reloads;
    index_ = static_cast<std::uint32_t>(index());
    elapsed_ = IsFinished() ? keyframes[index_].seconds : detail::Least(elapsed_, due_ + detail::kLongestFrame);
    for (; elapsed_ >= keyframes[index_].seconds; ++entered_) {
      if (index_ + 1 == keyframes.size() && !clip().loop) break;
      elapsed_ -= keyframes[index_].seconds;
      if (++index_ == keyframes.size()) index_ = 0;
    }
    due_ = elapsed_ < keyframes[index_].seconds ? keyframes[index_].seconds : detail::kNever;
  }

  std::shared_ptr<const Animation::State> state_ = Animation().state_;
  double elapsed_ = 0, due_ = 0;  // Seconds on this keyframe, and how many it lasts.
  std::uint32_t index_ = 0, reloads_ = 0;
  std::uint32_t entered_ = 0, unseen_ = 0;  // The first keyframe begins with the first update.
};

// A character in a world. World::Add makes one.
class Actor {
  struct Poses : detail::View<Poses> {
    const detail::Fighter& fighter;

    explicit Poses(const detail::Fighter& owner) : fighter(owner) {}
    std::size_t size() const { return 1 + fighter.effects.size(); }
    Sprite operator[](std::size_t index) const {
      return (index ? fighter.effects[index - 1].pose : fighter.pose).ToSprite();
    }
  };

 public:
  void* user = nullptr;  // Yours, to lead from a Hit to your own object.

  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;

  // Holds or lets go the button of a control or move. Call it in every frame, or only when the button changes.
  // Moves that have the same key in Keyreel have the same button, so one button plays a whole combo.
  void Set(Name button, bool isDown) { fighter_.intent.SetButton(detail::ButtonFor(button), isDown); }

  void Tap(Name button) {
    Set(button, true);
    Set(button, false);
  }

  // By the keys that the designer chose: "KeyX", "ArrowLeft", "Space", "Pad0". Each change is seen by an update, in its
  // turn. False if too many are waiting.
  bool SetKey(const char* code, bool isDown) { return fighter_.intent.Set(detail::IdOf(code, true), isDown); }

  // A list of Sprite, in the order to draw them: the character, and then its effects.
  Poses Sprites() const { return Poses(fighter_); }

  // A list of FiredEvent: those of every keyframe that began in the world's last Update, once each.
  detail::Events<const detail::Fighter::Log&> Events() const {
    return detail::Events<const detail::Fighter::Log&>(fighter_.log);
  }

  // A list of WorldBox: where it can be hit now.
  detail::Placed<detail::Box> HurtBoxes() const {
    if (IsDead()) return {};
    return {fighter_.hurts(), fighter_.pose.at, fighter_.AreHurtsMirrored()};
  }

  // The name of its move, or else of its role.
  Name Doing() const {
    const char* const roles[] = {"idle", "walk", "run", "jump", "fall", "land", "hurt", "death"};
    return fighter_.hand.move ? fighter_.hand.move->name : Name(roles[fighter_.role]);
  }

  double X() const { return detail::PixelsOf(fighter_.body.at.x); }
  double Y() const { return detail::PixelsOf(fighter_.body.at.y); }
  Vec2 Facing() const { return {static_cast<float>(fighter_.facing.way.x), static_cast<float>(fighter_.facing.way.y)}; }
  bool IsOnGround() const { return fighter_.body.isOnGround; }
  // A wall stopped it in its last update.
  bool IsAtWall() const { return fighter_.body.isAtWall; }
  bool IsStunned() const { return fighter_.stun > 0; }
  // A character with no death animation never dies, even at no health.
  bool IsDead() const { return fighter_.IsDead(); }
  // Its animation does not loop, and has played out. After a death, that is the time to remove it.
  bool IsFinished() const { return fighter_.pose.IsFinished(); }
  int Health() const { return static_cast<int>(detail::Most<std::int64_t>(fighter_.rig->health - fighter_.damage, 0)); }
  int FullHealth() const { return static_cast<int>(fighter_.rig->health); }
  // The hits of the last combo that it has taken.
  int Combo() const { return static_cast<int>(fighter_.combo); }

  // It keeps its move and its speed. For a checkpoint, use Restart.
  void MoveTo(double x, double y) {
    fighter_.MoveTo(detail::VecInWorld(x, y));
    if (ground_ == Ground::kFound) groundY_ = detail::Most(groundY_, fighter_.body.at.y);
  }

  // Only the signs count: (-1, 0) is left.
  void Face(int x, int y) { fighter_.Face({detail::Sign(x), detail::Sign(y)}); }

  // Throws it this many pixels up, as a spring does. Seen from the top, it does nothing.
  void Launch(double height) {
    if (height > 0 && !fighter_.rig->isTopDown) fighter_.Launch(fighter_.rig->LaunchSpeedOf(height));
  }

  // For healing, and for harm that comes from no actor.
  void SetHealth(int health) { fighter_.damage = detail::Most<std::int64_t>(fighter_.rig->health - health, 0); }
  // Actors of one team do not hit each other. Team 0, the usual one, hits everyone.
  void SetTeam(int team) { team_ = team; }

  // It follows ground that goes down by four pixels at most, and falls to any that is lower, such as kNoGround.
  void SetGround(double y) {
    ground_ = Ground::kGiven;
    groundY_ = detail::UnitsInWorld(y);
  }

  // Goes on as another character, as after a power-up. It keeps its health, up to the full health of that one.
  void Become(const Character& character) {
    const int health = Health();
    if (!formerRig_) formerRig_ = fighter_.rig;
    state_ = character.state_;
    fighter_.TakeUp(state_->data);
    SetHealth(health);
  }

  // Begins anew at this place, with full health. Its team and its buttons stay.
  void Restart(double x, double y) {
    fighter_.Restart(detail::VecInWorld(x, y));
    if (ground_ == Ground::kFound) ground_ = Ground::kUnknown;
  }

 private:
  friend class World;

  enum class Ground { kUnknown, kFound, kGiven };

  Actor(const Character& character, detail::Id id, detail::Vec at)
      : state_(character.state_), id_(id), fighter_(state_->data, at) {}

  void BeginFrame() {
    fighter_.log.clear();
    formerRig_ = nullptr;
    if (fighter_.rig != state_->data) fighter_.TakeUp(state_->data);
  }

  // A character that was made for a lower rate than the world's leaves out some updates.
  void Act(const std::vector<detail::Solid>& solids, double rate) {
    owed_ += fighter_.rig->rate / rate;
    if (owed_ < 1) return;
    owed_ -= 1;
    if (ground_ == Ground::kUnknown) {
      const bool isInLevel =
          detail::Terrain(solids, detail::kFar, *fighter_.rig).Lowest(fighter_.body.at, true) < detail::kFar;
      groundY_ = isInLevel ? detail::UnitsInWorld(kNoGround) : fighter_.body.at.y;
      ground_ = Ground::kFound;
    }
    fighter_.Act({solids, groundY_, *fighter_.rig});
  }

  std::shared_ptr<const Character::State> state_;
  std::shared_ptr<const detail::Rig> formerRig_;  // This frame's events and hits may still point into it.
  detail::Id id_;
  Ground ground_ = Ground::kUnknown;
  detail::Units groundY_ = 0;
  double owed_ = 0;
  int team_ = 0;
  bool isRemoved_ = false;
  detail::Fighter fighter_;
};

// Actors that share one clock and can hit each other.
class World {
  struct HitList : detail::View<HitList> {
    const std::vector<Hit>& hits;

    explicit HitList(const std::vector<Hit>& all) : hits(all) {}
    std::size_t size() const { return hits.size(); }
    Hit operator[](std::size_t index) const { return hits[index]; }
  };

 public:
  // With its pivot at this place. The actor stays where it is in memory until you remove it.
  Actor& Add(const Character& character, double x, double y) {
    const detail::Vec at = detail::VecInWorld(x, y);
    actors_.push_back(std::unique_ptr<Actor>(new Actor(character, ++lastId_, at)));
    targets_.reserve(actors_.capacity());
    strikers_.reserve(actors_.capacity());
    struck_.reserve(actors_.capacity());
    hits_.reserve(256 + 8 * actors_.capacity());
    return *actors_.back();
  }

  // The actor is gone with the next Update.
  void Remove(Actor& actor) { actor.isRemoved_ = true; }

  // Solid on every side: a wall, a floor or a ceiling. Each actor looks at them all, so join neighbouring tiles.
  void AddWall(const Rect& area) { AddSolid(area, false); }
  // An actor jumps up through it, and stands on it.
  void AddPlatform(const Rect& area) { AddSolid(area, true); }
  void ClearWallsAndPlatforms() { solids_.clear(); }

  void Update(double seconds) {
    hits_.clear();
    detail::RemoveIf(actors_, [](const std::unique_ptr<Actor>& actor) { return actor->isRemoved_; });
    double rate = 0;
    for (const auto& actor : actors_) {
      actor->BeginFrame();
      rate = detail::Most(rate, actor->fighter_.rig->rate);
    }
    owed_ = detail::Least(owed_ + detail::Clamped(seconds, 0.0, detail::kLongestFrame) * rate,
                          detail::kLongestFrame * rate);
    // When a long frame fills an actor's list of events, the rest of the time waits for the next frame.
    for (bool hasRoom = true; hasRoom && owed_ + detail::kJitter >= 1; owed_ -= 1) hasRoom = Step(rate);
  }

  // A list of Hit: those that landed in the last Update. It has room for 256, and 8 more for each actor.
  HitList Hits() const { return HitList(hits_); }

 private:
  struct Target {
    detail::Bounds bounds;  // Around all its hurt boxes.
    Actor* actor;
  };

  void AddSolid(const Rect& area, bool isPlatform) {
    const detail::Vec from = detail::VecInWorld(area.x, area.y);
    const detail::Vec to = from + detail::VecInWorld(area.width, area.height);
    solids_.push_back({{from.x, from.y, to.x, to.y}, isPlatform});
  }

  // Each part is done for all the actors before the next, so their order never matters.
  bool Step(double rate) {
    bool hasRoom = true;
    targets_.clear();
    strikers_.clear();
    struck_.clear();
    for (const auto& actor : actors_) {
      const detail::Fighter& fighter = actor->fighter_;
      actor->Act(solids_, rate);
      AddTarget(*actor);
      if (fighter.Strikes()) strikers_.push_back(actor.get());
      hasRoom = hasRoom && fighter.HasRoomInLog();
    }
    if (!strikers_.empty()) SortTargets();
    for (Actor* actor : strikers_) {
      detail::Fighter& fighter = actor->fighter_;
      Strike(*actor, fighter.pose, fighter.facing.way);
      for (detail::Effect& effect : fighter.effects) {
        Strike(*actor, effect.pose, effect.cue.follows ? fighter.facing.way : effect.heading);
      }
    }
    for (Actor* actor : struck_) {
      actor->fighter_.TakeImpact();
      hasRoom = hasRoom && actor->fighter_.HasRoomInLog();
    }
    return hasRoom;
  }

  // From left to right, so that a hit box finds the few that are near it among thousands.
  void SortTargets() {
    std::sort(targets_.begin(), targets_.end(),
              [](const Target& a, const Target& b) { return a.bounds.left < b.bounds.left; });
    widest_ = 0;
    for (const Target& target : targets_) widest_ = detail::Most(widest_, target.bounds.right - target.bounds.left);
  }

  void AddTarget(Actor& actor) {
    const detail::Fighter& fighter = actor.fighter_;
    if (fighter.IsDead() || fighter.hurts().empty()) return;
    detail::Bounds bounds = fighter.hurts()[0].bounds;
    for (const detail::Box& hurt : fighter.hurts()) bounds = bounds.Around(hurt.bounds);
    targets_.push_back({bounds.At(fighter.pose.at, fighter.AreHurtsMirrored()), &actor});
  }

  void Strike(Actor& attacker, detail::Pose& pose, detail::Vec heading) {
    for (const detail::Box& box : pose.keyframe().boxes) {
      if (!detail::IsHitBox(box)) continue;
      const detail::Bounds reach = box.bounds.At(pose.at, pose.mirrored);
      const auto isBehind = [&](const Target& target) { return target.bounds.left + widest_ <= reach.left; };
      auto target = std::partition_point(targets_.begin(), targets_.end(), isBehind);
      for (; target != targets_.end() && target->bounds.left < reach.right; ++target) {
        if (target->bounds.Overlaps(reach)) Land(attacker, *target->actor, pose, box, heading);
      }
    }
  }

  // Boxes of one name hit each target once a move.
  void Land(Actor& attacker, Actor& target, detail::Pose& pose, const detail::Box& box, detail::Vec heading) {
    if (&target == &attacker || (attacker.team_ != 0 && attacker.team_ == target.team_)) return;
    const detail::Id blow = detail::Mixed(box.name.id, target.id_ << 8);
    if (std::find(pose.struck.begin(), pose.struck.end(), blow) != pose.struck.end()) return;
    detail::Fighter &by = attacker.fighter_, &on = target.fighter_;
    const detail::Bounds reach = box.bounds.At(pose.at, pose.mirrored);
    const auto inWorld = [&](const detail::Box& hurt) { return hurt.bounds.At(on.pose.at, on.AreHurtsMirrored()); };
    const auto* met =
        detail::FindIf(on.hurts(), [&](const detail::Box& hurt) { return inWorld(hurt).Overlaps(reach); });
    if (!met || !pose.struck.Add(blow)) return;

    by.hand.hasHit = by.hand.move != nullptr;
    for (detail::Fighter* each : {&by, &on}) each->hitStop = detail::Most(each->hitStop, box.hitStop);
    const detail::Impact sum = on.impact;
    if (sum.count == 0) struck_.push_back(&target);
    on.impact = {sum.count + 1, sum.damage + box.damage, detail::Most(sum.stun, box.stun),
                 sum.push + detail::Along(heading, box.push), sum.heading + heading};
    if (hits_.size() == hits_.capacity()) return;
    hits_.push_back({&attacker, &target, box.name, static_cast<int>(box.damage), reach.Within(inWorld(*met)).ToRect()});
  }

  std::vector<std::unique_ptr<Actor>> actors_;
  std::vector<detail::Solid> solids_;
  std::vector<Hit> hits_;
  // Those of one update. They are kept so that it need not allocate.
  std::vector<Target> targets_;
  std::vector<Actor*> strikers_, struck_;
  detail::Units widest_ = 0;
  detail::Id lastId_ = 0;
  double owed_ = 0;  // In updates.
};

}  // namespace keyreel

#endif  // KEYREEL_H
