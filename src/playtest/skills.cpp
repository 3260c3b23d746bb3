#include "playtest/skills.hpp"

#include "base/toml_entry.hpp"
#include "os/files.hpp"

namespace coyote::playtest {

std::vector<Skill> load_skills(const std::filesystem::path& file) {
    const toml::table table = parse_toml(read_text(file, mebibyte), file.string());
    const TomlEntry root{table, file.string()};
    std::vector<Skill> skills;
    for (const std::string& name : root.keys()) {
        const TomlEntry row = root[name];
        row.allow_only(
            {"spread_ms", "reaction_ms", "variation", "first_sight", "lapses", "lapse_size", "attention", "learning"});
        Skill skill{folded(name), row["spread_ms"].number(0, 1000) / 1000, row["reaction_ms"].number(0, 1000) / 1000};
        row.read("variation", skill.variation, 0, 1);
        row.read("first_sight", skill.first_sight, 1, 10);
        row.read("lapses", skill.lapses, 0, 1);
        row.read("lapse_size", skill.lapse_size, 1, 10);
        row.read("attention", skill.attention, 0, 1);
        row.read("learning", skill.learning, 0, 1);
        skills.push_back(std::move(skill));
    }
    if (skills.empty()) {
        throw InputError(file.string(), "it has no skill, such as [average]");
    }
    return skills;
}

} // namespace coyote::playtest
