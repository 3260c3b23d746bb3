#pragma once

#include "level/level.hpp"
#include "pack/pack.hpp"
#include "pack/play_record.hpp"

namespace coyote::pack {

/// For each pack. Past either, the oldest attempts go, those with notes last.
constexpr std::size_t most_kept_mebibytes = 20;
constexpr std::size_t most_kept_attempts = 5000;

/// The player's own attempts at one pack, in their own folder. All of it throws InputError.
class PlayStore {
public:
    PlayStore(const std::filesystem::path& user_folder, const Pack& pack);

    /// For an attempt that is about to begin. `chance` names this player, the first time.
    PlayRecord new_record(std::string level, const LevelHash& edition, std::uint64_t chance) const;

    /// In place of one with its number.
    void keep(const PlayRecord& record) const;

    struct Export {
        std::string zip;
        std::string tester;
        std::string summary; ///< As "12 attempts at 3 levels, with 40 deaths and 2 notes".
    };

    /// Throws if there are none.
    Export exported() const;

private:
    std::map<int, std::filesystem::path> files() const;

    std::filesystem::path folder_;
    std::string pack_id_;
    std::string title_;
};

/// Whether a file is one that a tester exported, as against a pack or a map. Throws InputError for a bad zip.
bool holds_plays(const std::filesystem::path& file);

using PlayRecords = std::vector<std::shared_ptr<const PlayRecord>>;

/// Attempts that testers have sent back.
class TesterPlays {
public:
    /// Takes an exported file, and gives how many attempts were new. A damaged one is left out, with a warning.
    /// Throws InputError if none can be read.
    std::size_t add(const std::filesystem::path& zip);

    const PlayRecords& all() const { return records_; }

    /// Those of this edition of a level, and those of any other with its file's name.
    PlayRecords of(const Level& level) const;

private:
    PlayRecords records_; ///< By tester and number.
};

bool is_of_this_edition(const PlayRecord& record, const Level& level);

/// "tester 3f9a, attempt 4: stopped after 52 s and 6 deaths (earlier edition)"
std::string attempt_text(const PlayRecord& record, const Level& level);

/// "tester 3f9a: I thought this was a wall (earlier edition)"
std::string note_text(const Note& note, const PlayRecord& record, const Level& level);

/// "0.03 s more coyote time would have saved 14 of these 40 deaths", for each window and a few amounts.
std::vector<std::string> near_miss_texts(std::span<const std::shared_ptr<const PlayRecord>> records);

} // namespace coyote::pack
