#include "combat/move_file.hpp"
#include "combat/move_text.hpp"
#include "fuzz.hpp"

void coyote::fuzz::try_text(const std::string& text) {
    const MoveList list = parse_moves(text, "list.toml");
    const Level level = names_missing_from(list, arena()).empty() ? arena() : without_fights(arena());
    play_briefly({std::make_shared<World>(level, playable(list)), {}});

    if (!list.moves.empty()) {
        const MoveField field{.move = list.moves.back().name, .key = "startup"};
        const auto numbers_in = [&](const std::string& bytes, const std::string& file_name) {
            return read_field(bytes, file_name, field).numbers;
        };
        const std::vector<double> numbers{7};
        require(reads_back(numbers_in, with_edits(text, "list.toml", {{field, numbers}}), numbers),
                "an edited number reads back the same");
    }
}
