#include "level/regions.hpp"

#include "base/text.hpp"
#include "os/paths.hpp"
#include "os/toml_file.hpp"

namespace coyote {

std::filesystem::path themes_folder() {
    return data_folder() / "assets" / "themes";
}

std::map<std::string, std::filesystem::path> region_files(const std::filesystem::path& themes) {
    std::map<std::string, std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(themes, error), end; entry != end; entry.increment(error)) {
        const std::string name = folded(entry->path().stem().string());
        // fights.toml is the look of fights in every region.
        if (folded(entry->path().extension().string()) == ".toml" && !name.starts_with('.') && name != "fights") {
            files[name] = entry->path();
        }
    }
    return files;
}

std::vector<std::string> music_names(const std::filesystem::path& assets) {
    std::vector<std::string> names;
    try {
        const std::filesystem::path file = assets / "sounds" / "sounds.toml";
        const toml::table table = parse_toml(file);
        for (const std::string& name : TomlEntry{table, file.string()}["music"].keys()) {
            names.push_back(folded(name));
        }
    } catch (const InputError&) {
        return {};
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path own_theme_among(std::span<const std::filesystem::path> sources) {
    const bool has_one = sources.size() > 1 && sources.back().parent_path().filename() == "themes" &&
                         folded(sources.back().extension().string()) == ".toml";
    return has_one ? sources.back() : std::filesystem::path{};
}

} // namespace coyote
