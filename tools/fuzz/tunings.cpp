#include "fuzz.hpp"
#include "tuning/tuning_file.hpp"

void coyote::fuzz::try_text(const std::string& text) {
    static const auto world = std::make_shared<const World>(arena(), shipped_moves());
    const auto tuning_in = [](std::string_view toml, const std::string& file_name) {
        Tuning tuning;
        apply_settings(tuning, parse_tuning(toml, file_name));
        return tuning;
    };
    const Tuning tuning = tuning_in(text, "tuning.toml");
    require(reads_back(tuning_in, tuning_text(tuning), tuning), "a saved tuning reads back the same");
    play_briefly({world, tuning});
}
