#pragma once

#include "tuning/table.hpp"

#include <filesystem>

namespace coyote {

/// The values that a TOML tuning file gives. Throws InputError with the file, line and cause.
std::vector<Setting> load_tuning(const std::filesystem::path& file);
std::vector<Setting> parse_tuning(std::string_view toml, const std::string& file_name);

/// The shipped tuning, with the file's values over it.
Tuning tuning_in(const std::filesystem::path& file);

std::string tuning_text(const Tuning& tuning);

/// Writes every value, atomically.
void save_tuning(const std::filesystem::path& file, const Tuning& tuning);

} // namespace coyote
