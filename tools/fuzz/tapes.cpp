#include "fuzz.hpp"

void coyote::fuzz::try_text(const std::string& text) {
    static const auto world = std::make_shared<const World>(arena(), shipped_moves());
    Tape tape = parse_tape(text, "play.tape");
    tape.length = std::min(natural_end(tape), longest_play);
    require(reads_back(parse_tape, tape_text(tape), tape), "a saved tape reads back the same");
    play_briefly(replay_of(world, tape));
}
