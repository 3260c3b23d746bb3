#include "pack/play_record.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "level/level.hpp"
#include "pack/manifest.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace coyote::pack {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 2> window_words{"coyote", "buffer"}; // In the order of Window.
constexpr double centimetres = 100;
constexpr double longest_seconds = 1e6;

Json json_of(Vec2 point) {
    return Json::array({std::lround(point.x * centimetres), std::lround(point.y * centimetres)});
}

Vec2 point_in(const Json& pair) {
    const auto metres = [&](std::size_t axis) {
        return std::clamp(pair.at(axis).get<double>() / centimetres, -2 * farthest_coordinate, 2 * farthest_coordinate);
    };
    return {metres(0), metres(1)};
}

double seconds_in(const Json& number) {
    return std::clamp(number.get<double>(), 0.0, longest_seconds);
}

template <typename Enum>
Enum word_in(const Json& word, std::span<const std::string_view> words) {
    if (const std::optional<Enum> value = index_in<Enum>(words, word.get<std::string>())) {
        return *value;
    }
    throw InputError(in_quotes(word.get<std::string>()) + " is not " + one_of(words));
}

PlayRecord record_in(const Json& json) {
    if (json.at("version").get<double>() > plays_version) {
        throw InputError("it is from a newer version of Coyote");
    }
    const auto line = [&](const char* key, std::size_t longest) {
        return plain_line(json.at(key).get<std::string>(), longest);
    };
    PlayRecord record{.tester = line("tester", 16),
                      .number = static_cast<int>(std::clamp(json.at("number").get<double>(), 0.0, 1e9)),
                      .pack_id = line("pack", 16),
                      .level = line("level", 300),
                      .edition = parse_level_hash(json.at("edition").get<std::string>()),
                      .marks = line("marks", 80),
                      .finished = json.at("finished").get<bool>(),
                      .seconds = seconds_in(json.at("seconds")),
                      .ended_at = point_in(json.at("ended_at")),
                      .tape = json.at("tape").get<std::string>()};
    for (const Json& feet : json.at("path")) {
        record.path.push_back(feet.is_null() ? std::nullopt : std::optional{point_in(feet)});
    }
    for (const Json& death : json.at("deaths")) {
        record.deaths.push_back({point_in(death.at("at")), seconds_in(death.at("seconds")),
                                 word_in<DeathCause>(death.at("cause"), death_cause_names)});
        if (death.contains("saved_by")) {
            record.deaths.back().saved_by = {word_in<Window>(death["saved_by"], window_words),
                                             seconds_in(death.at("more_seconds"))};
        }
    }
    for (const Json& note : json.at("notes")) {
        record.notes.push_back({point_in(note.at("at")), seconds_in(note.at("seconds")),
                                plain_line(note.at("text").get<std::string>(), longest_note)});
    }
    return record;
}

} // namespace

std::vector<Outline> PlayRecord::lives() const {
    std::vector<Outline> lines;
    bool alive = false;
    for (const std::optional<Vec2>& feet : path) {
        if (!std::exchange(alive, feet.has_value()) && feet) {
            lines.emplace_back();
        }
        if (feet) {
            lines.back().push_back(*feet);
        }
    }
    return lines;
}

std::string record_text(const PlayRecord& record) {
    Json json{{"version", plays_version},  {"tester", record.tester},
              {"number", record.number},   {"pack", record.pack_id},
              {"level", record.level},     {"edition", hash_text(record.edition)},
              {"marks", record.marks},     {"finished", record.finished},
              {"seconds", record.seconds}, {"ended_at", json_of(record.ended_at)},
              {"deaths", Json::array()},   {"notes", Json::array()},
              {"path", Json::array()},     {"tape", record.tape}};
    for (const RecordedDeath& death : record.deaths) {
        Json entry{{"at", json_of(death.at)}, {"seconds", death.seconds}, {"cause", name_of(death.cause)}};
        if (death.saved_by) {
            entry["saved_by"] = window_words.at(static_cast<std::size_t>(death.saved_by->window));
            entry["more_seconds"] = death.saved_by->by;
        }
        json["deaths"].push_back(std::move(entry));
    }
    for (const Note& note : record.notes) {
        json["notes"].push_back({{"at", json_of(note.at)}, {"seconds", note.seconds}, {"text", note.text}});
    }
    Json& path = json["path"];
    for (const std::optional<Vec2>& feet : record.path) {
        path.push_back(feet ? json_of(*feet) : Json{});
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

PlayRecord parse_record(std::string_view text, const std::string& file_name) {
    try {
        return record_in(nlohmann::json::parse(text));
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what(); // It begins with the library's own number for it.
        throw InputError(file_name, "this attempt is damaged: " + plain_line(cause.substr(cause.find(']') + 1), 200));
    } catch (const InputError& error) {
        throw InputError(file_name, error.what());
    }
}

} // namespace coyote::pack
