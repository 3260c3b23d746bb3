#include "solver/witness_files.hpp"

#include "base/text.hpp"

namespace coyote::solver {

namespace fs = std::filesystem;

std::vector<fs::path> tapes_beside(const fs::path& level) {
    const std::string prefix = folded(level.stem().string()) + ".";
    std::vector<fs::path> tapes;
    std::error_code error;
    for (fs::directory_iterator entry{level.has_parent_path() ? level.parent_path() : ".", error};
         !error && entry != end(entry); entry.increment(error)) {
        if (const std::string name = folded(entry->path().filename().string());
            name.starts_with(prefix) && name.ends_with(".tape")) {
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
