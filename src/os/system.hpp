#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>
#include <vector>

// All that differs between operating systems. Each system has one file that defines it: posix.cpp or windows.cpp.

namespace coyote {

// Folders. Each is empty if the system has none.

std::filesystem::path program_folder();
std::filesystem::path home_folder();

/// Holds the game's own fonts, laid out as Debian installs them.
std::filesystem::path system_fonts_folder();

/// `font`, unless it is one of Debian's and this system keeps those elsewhere.
std::filesystem::path font_on_this_system(const std::filesystem::path& font);

/// The user's own folder for what the game saves, made if need be.
std::filesystem::path user_folder();

// Files.

/// As std::fopen with "rb", "wb" or "ab", for a name in any script. Like `move_file`, it waits a moment where another
/// program's hold on the file is in the way.
std::FILE* open_file(const std::filesystem::path& file, const char* mode);

/// Renames `from`, and replaces any `to` in the same move.
std::error_code move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until what was written is on the disk. Whether it is; if not, errno says why.
bool flush_to_disk(std::FILE* file);

/// The same for the names in a folder, where the file system can.
void flush_folder(const std::filesystem::path& folder);

struct FileStamp {
    std::int64_t saved_nanoseconds = 0;
    std::int64_t bytes = 0;
};

/// In one call, where std::filesystem makes one for each fact. Zero for a missing file.
FileStamp stamp_of(const std::filesystem::path& file);

/// What the system holds a folder's lock by. It lets go if the game is killed.
enum class LockHandle : std::intptr_t {};

/// None if the folder cannot be locked at all.
std::optional<LockHandle> open_lock(const std::filesystem::path& folder);

/// False while another holds it.
bool try_lock(LockHandle lock);
void close_lock(LockHandle lock);

// The terminal and the desktop.

/// Readies the standard streams for UTF-8 and bare line feeds, and gives `main`'s arguments in UTF-8.
std::vector<std::string> start_program(int count, const char* const* arguments);

/// Shows why the program is giving up in a box, where its standard error leads nowhere.
void show_failure(const std::string& message);

bool standard_error_is_terminal();

/// As one word for the system's shell.
std::string shell_word(const std::filesystem::path& file);

/// From now on Ctrl+C, a polite kill and a closed terminal only set a flag, and a closed pipe is a write error. Call it
/// before SDL starts, which would make the first two look like a closed window.
void catch_stop_signals();
bool stop_signalled();

/// The video drivers worth trying, by SDL's names with commas between. Empty if all are.
std::string video_drivers();

// Cores. Linux likes to run a thread on its waker's core, where background work would stall the frame that asked for
// it.

/// At least 1.
unsigned core_count();

/// The core that the calling thread is on, or -1 if that cannot be told.
int this_core();

/// Lets `thread` run wherever the caller may, except on `core`. It does nothing if there is no other.
void keep_off_core(std::jthread& thread, int core);

/// From now on the calling thread, and those that it starts, give way at once to any other that has work.
void use_idle_time_only();

} // namespace coyote
