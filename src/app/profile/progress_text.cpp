#include "app/profile/progress.hpp"
#include "app/profile/save_file.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace coyote {
namespace {

template <typename Whole>
Whole whole_from(std::string_view word) {
    Whole value{};
    const char* const end = std::to_address(word.end());
    if (const auto read = std::from_chars(std::to_address(word.begin()), end, value);
        read.ec != std::errc{} || read.ptr != end) {
        throw InputError(in_quotes(word) + " is not a whole number in range");
    }
    return value;
}

int count_from(std::string_view word) {
    const int count = whole_from<int>(word);
    if (count < 0) {
        throw InputError("a count cannot be " + in_quotes(word));
    }
    return count;
}

BestTimes::Entry time_from(std::string_view seconds_word, std::string_view hash) {
    const std::optional<double> seconds = parse_number(seconds_word);
    if (!seconds || *seconds < 0 || *seconds > to_seconds(Micros::max() / 2)) {
        throw InputError(in_quotes(seconds_word) + " is not a time in seconds");
    }
    return {parse_level_hash(hash), to_micros(*seconds)};
}

void read_into(LevelRecord& record, std::string_view key, const std::vector<std::string_view>& words) {
    if (key == "deaths" && words.size() == 1) {
        record.deaths = count_from(words[0]);
    } else if (key == "coins" && words.size() == 1) {
        record.coins = count_from(words[0]);
    } else if (key == "coin" && words.size() == 2) {
        record.coin_places.insert({whole_from<std::int64_t>(words[0]), whole_from<std::int64_t>(words[1])});
    } else if (key == "secret" && words.empty()) {
        record.secret = true;
    } else if (key == "opened" && words.empty()) {
        record.opened = true;
    } else if ((key == "plain" || key == "marked") && words.size() == 2) {
        (key == "plain" ? record.plain : record.marked).add(time_from(words[0], words[1]));
    } else {
        throw InputError(fmt::format("a level has no line {} with {} values", in_quotes(key), words.size()));
    }
}

std::string times_text(std::string_view kind, const BestTimes& times) {
    std::string text;
    for (const BestTimes::Entry& entry : times.entries()) {
        text += fmt::format("{} {:.6f} {}\n", kind, to_seconds(entry.time), hash_text(entry.level_hash));
    }
    return text;
}

} // namespace

std::string progress_text(const PlayerProgress& progress) {
    std::string text;
    for (const auto& [key, record] : progress.levels) {
        text += fmt::format("\nlevel {}\ndeaths {}\ncoins {}\n{}{}", key, record.deaths, record.coins,
                            record.secret ? "secret\n" : "", record.opened ? "opened\n" : "");
        text += times_text("plain", record.plain) + times_text("marked", record.marked);
        for (const CoinPlace place : record.coin_places) {
            text += fmt::format("coin {} {}\n", place.x, place.y);
        }
    }
    return text;
}

PlayerProgress parse_progress(std::string_view text, const std::string& file_name) {
    PlayerProgress progress;
    LevelRecord* record = nullptr;
    for (const SaveEntry& entry : entries_of(text)) {
        try {
            if (entry.key == "level") {
                record = &progress.levels[LevelKey{entry.value}];
            } else if (record == nullptr) {
                throw InputError(in_quotes(entry.key) + " comes before any level");
            } else {
                read_into(*record, entry.key, words_of(entry.value));
            }
        } catch (const InputError& fault) {
            throw InputError(file_name, entry.line, fault.what());
        }
    }
    return progress;
}

} // namespace coyote
