#pragma once

#include "game/events.hpp"
#include "level/hash.hpp"
#include "movement/events.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coyote::pack {

constexpr int plays_version = 1;
constexpr std::size_t longest_note = 500;

struct RecordedDeath {
    Vec2 at; ///< For a fall, where they left the ground.
    double seconds = 0;
    DeathCause cause = DeathCause::hazard;
    std::optional<JumpMissed> saved_by; ///< With that window longer by so much, the same inputs would have landed.
};

struct Note {
    Vec2 at;
    double seconds = 0;
    std::string text;
};

/// One attempt at a level of a pack. It has its own path and deaths, so it can be shown after the level has changed.
struct PlayRecord {
    static constexpr int path_hz = 15;

    std::string tester; ///< Made up by chance, on the player's machine.
    int number = 0;     ///< Among that tester's attempts at the pack.
    std::string pack_id;
    std::string level; ///< Its path in the pack.
    LevelHash edition;
    std::string marks; ///< Why it was no plain run, as "assists".
    bool finished = false;
    double seconds = 0;
    Vec2 ended_at;
    std::vector<std::optional<Vec2>> path; ///< The feet; nothing while dead.
    std::vector<RecordedDeath> deaths;
    std::vector<Note> notes;
    std::string tape;

    /// A line for each life.
    std::vector<Outline> lives() const;
};

std::string record_text(const PlayRecord& record);

/// Throws InputError.
PlayRecord parse_record(std::string_view text, const std::string& file_name);

} // namespace coyote::pack
