#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace coyote {

/// Something that can be heard. Each is a table of that name in sounds.toml. The entities' events come first.
enum class Cue : std::uint8_t {
#define EVENT(name, ...) name,
#include "level/kinds.def"
    menu_move,
    menu_confirm,
    menu_back,
    menu_refuse,
    step_sand,
    step_wood,
    step_ice,
    step_ladder,
    stroke,
    jump,
    jump_air,
    jump_wall,
    jump_water,
    land_soft,
    land_hard,
    land_climb,
    dash,
    death,
    respawn,
    rope_taut,
    rope_swing,
    wind,
    wall_slide,
    crate_push,
};
constexpr auto cue_names = std::to_array<std::string_view>({
#define EVENT(name, ...) #name,
#include "level/kinds.def"
    "menu_move", "menu_confirm", "menu_back", "menu_refuse", "step_sand",  "step_wood", "step_ice",   "step_ladder",
    "stroke",    "jump",         "jump_air",  "jump_wall",   "jump_water", "land_soft", "land_hard",  "land_climb",
    "dash",      "death",        "respawn",   "rope_taut",   "rope_swing", "wind",      "wall_slide", "crate_push"});
static_assert(cue_names.size() == static_cast<std::size_t>(Cue::crate_push) + 1);

/// A piece of music: its key under [music]. Regions and maps name all but these two.
using Music = std::string;
constexpr const char* title_music = "title";
constexpr const char* boss_music = "boss";

/// One of the files of a track that play together. The play fades all but the first in and out.
enum class Stem : std::uint8_t { base, moving, danger, sheltered, near_water, under_water };
constexpr auto stem_names =
    std::to_array<std::string_view>({"base", "moving", "danger", "sheltered", "near_water", "under_water"});

template <typename Key, std::size_t Count, typename Value>
struct ValuePerKey {
    std::array<Value, Count> values{};

    Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
};
template <typename Value>
using PerCue = ValuePerKey<Cue, cue_names.size(), Value>;
template <typename Value>
using PerStem = ValuePerKey<Stem, stem_names.size(), Value>;

/// A piece of music, or the ambience of a region.
struct Track {
    std::map<Stem, std::string> files;
    double volume = 1;
    bool resumes = false; ///< After another track it goes on from where it was, and not from its start.
};

/// A track to play, and the level of each stem from 0 to 1.
struct TrackChoice {
    std::string name;
    PerStem<double> levels;
};

/// In seconds.
struct StemFade {
    double rise = 1;
    double hold = 0; ///< From when it is no longer called for until it begins to fall.
    double fall = 1;
};

/// When the stems play. The table [stems] in sounds.toml explains each.
struct StemRules {
    PerStem<StemFade> fades;
    double moving_speed = 0;
    double enemy_reach = 0;
    double hazard_reach = 0;
    double hazard_level = 0;
    double water_reach = 0;
    double open_air_in_shelter = 0;
    double boss_hold = 0;
};

struct CueSounds {
    std::vector<std::string> files; ///< Its takes: at least one.
    double volume = 1;
    double farthest = 0; ///< The share of that which an entity keeps at any distance.
};

/// Which files each cue plays, and how loudly.
struct CueSheet {
    PerCue<CueSounds> cues;
    std::map<Music, Track> music;
    std::map<Music, Track> ambience; ///< By the region's music.
    StemRules stems;
    std::map<std::string, CueSounds> fight; ///< By the name of a FightCue.
    double streak_seconds = 1;              ///< A coin this soon after the last plays the next take.
    double earshot = 20;                    ///< Metres from the player at which an entity or a fight falls silent.
};

/// Throws InputError.
CueSheet load_cue_sheet(const std::filesystem::path& file);

} // namespace coyote
