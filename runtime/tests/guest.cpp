// A game that brings its own habits. It is compiled twice, once with FIRST_UNIT, and the two are linked together.
//
//   guest FOLDER   plays the attack of FOLDER/hero.character.xml, and prints what it saw
#ifdef _WIN32
#include <windows.h>
#endif

#include <clocale>

#include XML_HEADER

using namespace KEYREEL_XML;

#include "../keyreel.h"
// Twice does no harm.
#include "../keyreel.h"

using namespace std;

#ifdef _WIN32
using Letter = wchar_t;
#define main wmain
#define TEXT_OF(text) L##text
#else
using Letter = char;
#define TEXT_OF(text) text
#endif

int UpdatesOfAttack(const keyreel::Character& character);

#ifdef FIRST_UNIT
int main(int count, Letter** args) {
  if (count != 2) return 2;
  setlocale(LC_ALL, "");
  const basic_string<Letter> folder = args[1];
  keyreel::Character character;
  keyreel::Animation attack;
  if (!character.Load("hero.character.xml", folder)) puts(character.ErrorText());
  if (!attack.Load(folder + TEXT_OF("/attack.xml"))) puts(attack.ErrorText());

  keyreel::Player player;
  int updates = 0;
  for (player.Play(attack); !player.IsFinished() && !attack.ReloadIfSaved(); ++updates) player.Update(1 / 60.0f);
  printf("player %d, actor %d\n", updates, UpdatesOfAttack(character));
  return 0;
}
#else
int UpdatesOfAttack(const keyreel::Character& character) {
  constexpr keyreel::Name kAttack("attack");
  keyreel::World world;
  keyreel::Actor& actor = world.Add(character, 0, 0);
  actor.Set(kAttack, true);
  int updates = 0;
  for (world.Update(1 / 60.0f); actor.Doing() == kAttack; world.Update(1 / 60.0f)) ++updates;
  // What any list of the standard library allows.
  const auto sprites = actor.Sprites();
  const vector<keyreel::Sprite> copies(sprites.begin(), sprites.end());
  map<keyreel::Name, int> counts;
  for (auto& box : actor.HurtBoxes()) ++counts[box.name];
  return copies.size() == 1 && counts.size() == 1 ? updates : -1;
}
#endif
