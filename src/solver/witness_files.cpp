#include "solver/witness_files.hpp"

#include "base/text.hpp"

namespace coyote::solver {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view trap_word = ".trap-";

bool is_trap_tape(const std::string& name) {
    const std::size_t word = name.rfind(trap_word);
    const std::size_t number = word + trap_word.size();
    return word != std::string::npos && name.find_first_not_of("0123456789", number) == name.rfind('.') &&
           name[number] != '.';
}

} // namespace

fs::path trap_tape_name(const fs::path& level, std::size_t number) {
    return level.stem().string() + std::string{trap_word} + std::to_string(number) + ".tape";
}

std::vector<fs::path> tapes_beside(const fs::path& level) {
    const std::string prefix = folded(level.stem().string()) + ".";
    std::vector<fs::path> tapes;
    std::error_code error;
    for (fs::directory_iterator entry{level.has_parent_path() ? level.parent_path() : ".", error};
         !error && entry != end(entry); entry.increment(error)) {
        if (const std::string name = folded(entry->path().filename().string());
            name.starts_with(prefix) && name.ends_with(".tape") && !is_trap_tape(name)) {
            tapes.push_back(level.parent_path() / entry->path().filename());
        }
    }
    std::ranges::sort(tapes);
    return tapes;
}

std::vector<Witness> load_witnesses(std::span<const fs::path> tapes) {
    std::vector<Witness> witnesses;
    for (const fs::path& file : tapes) {
        witnesses.push_back({file.filename().string(), load_tape(file)});
    }
    return witnesses;
}

} // namespace coyote::solver
