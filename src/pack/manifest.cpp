#include "pack/manifest.hpp"

#include "base/toml_entry.hpp"
#include "pack/zip.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace coyote::pack {
namespace {

constexpr std::size_t longest_title = 120;

/// A JSON string is a TOML string too.
std::string toml_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string plain_line(std::string_view text, std::size_t longest) {
    std::string line{text.substr(0, longest)};
    std::ranges::replace_if(
        line, [](char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F'; }, ' ');
    const std::string valid =
        nlohmann::json::parse(nlohmann::json(line).dump(-1, ' ', false, nlohmann::json::error_handler_t::ignore));
    return std::string{trimmed(valid)};
}

Manifest parse_manifest(std::string_view text, const std::string& file_name) {
    const toml::table table = parse_toml(text, file_name);
    const TomlEntry root{table, file_name};
    if (root.has("version") && root["version"].number(1, 1e9) > manifest_version) {
        throw InputError(file_name, root["version"].line(), "this pack is for a newer version of Coyote");
    }
    root.allow_only({"version", "title", "author", "levels", "tuning", "moves"});
    const auto path_in = [&](const TomlEntry& entry) {
        std::string name = safe_name(trimmed(entry.text()), fmt::format("{}:{}", file_name, entry.line()));
        if (name.empty()) {
            entry.refuse("a file's name");
        }
        return name;
    };
    if (!root["levels"].is_list() || root.each("levels").empty()) {
        root["levels"].refuse(R"(a list of maps, such as ["one.tmx", "two.tmx"])");
    }
    Manifest manifest{.levels = root["levels"].list(path_in),
                      .tuning = root.has("tuning") ? path_in(root["tuning"]) : "",
                      .moves = root.has("moves") ? path_in(root["moves"]) : ""};
    if (manifest.levels.size() > most_levels) {
        root["levels"].refuse(fmt::format("a list of at most {}", most_levels));
    }
    for (const auto& [key, words] : {std::pair{"title", &manifest.title}, {"author", &manifest.author}}) {
        *words = root.has(key) ? plain_line(root[key].text(), longest_title) : "";
    }
    return manifest;
}

std::string manifest_text(const Manifest& manifest) {
    std::string text = fmt::format("version = {}\n", manifest_version);
    for (const auto& [key, value] : {std::pair{"title", manifest.title},
                                     {"author", manifest.author},
                                     {"tuning", manifest.tuning},
                                     {"moves", manifest.moves}}) {
        text += value.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(value));
    }
    text += "levels = [\n";
    for (const std::string& level : manifest.levels) {
        text += fmt::format("    {},\n", toml_string(level));
    }
    return text + "]\n";
}

} // namespace coyote::pack
