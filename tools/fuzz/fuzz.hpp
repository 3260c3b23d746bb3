#pragma once

#include "base/error.hpp"
#include "session/session.hpp"

#include <filesystem>
#include <string>
#include <utility>

// The fuzzers run in a scratch folder that `run` fills with copies of the project's files.

namespace coyote::fuzz {

/// Each fuzzer defines this. Throwing InputError is a proper answer; any other way out is a finding.
void try_text(const std::string& text);

void require(bool holds, const char* claim);

template <typename Parse, typename Value>
bool reads_back(Parse parse, const std::string& saved, const Value& value) {
    try {
        return parse(saved, "saved") == value;
    } catch (const InputError&) {
        return false;
    }
}

/// A form feed parts an input that stands for two files.
std::pair<std::string, std::string> two_files(const std::string& text);

std::filesystem::path written(const std::filesystem::path& file, std::string_view text);

/// The level `arena.tmx`, and the shipped move list. Each is read once.
const Level& arena();
const MoveList& shipped_moves();

/// Runs, jumps and fights for a few steps: what was accepted must also be playable.
void play_briefly(Session session);

} // namespace coyote::fuzz
