#include "os/system.hpp"
#include "os/windows_fonts.hpp"

#include <fcntl.h>
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <cstdlib>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32768;

// A console's handler has no other way out, and the rest are set once, as the program starts.
std::atomic<bool> signalled = false;
bool errors_lead_nowhere = false;
UINT consoles_code_page = 0;
HANDLE main_thread = nullptr;

std::string narrowed(const std::wstring& text) {
    const auto length = static_cast<int>(text.size());
    std::string bytes(WideCharToMultiByte(CP_UTF8, 0, text.data(), length, nullptr, 0, nullptr, nullptr), '\0');
    WideCharToMultiByte(CP_UTF8, 0, text.data(), length, bytes.data(), static_cast<int>(bytes.size()), nullptr,
                        nullptr);
    return bytes;
}

std::wstring widened(const std::string& bytes) {
    const auto length = static_cast<int>(bytes.size());
    std::wstring text(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), length, nullptr, 0), L'\0');
    MultiByteToWideChar(CP_UTF8, 0, bytes.data(), length, text.data(), static_cast<int>(text.size()));
    return text;
}

fs::path folder_named_by(const wchar_t* variable) {
    const wchar_t* value = _wgetenv(variable);
    return value != nullptr ? value : L"";
}

/// Virus scanners, indexers and sync programs open each file that changes, and nobody can replace it meanwhile. So
/// `attempt` is made again, for about a second, while it says that another program is in its way.
template <typename Attempt>
void repeat_while_held(const Attempt& attempt) {
    constexpr int most_tries = 50;
    constexpr DWORD milliseconds_between = 20;
    for (int tries = 1; attempt() == ERROR_SHARING_VIOLATION && tries < most_tries; ++tries) {
        Sleep(milliseconds_between);
    }
}

// NOLINTBEGIN(performance-no-int-to-ptr): a handle is a number, which Windows declares as a pointer.
HANDLE handle_of(std::FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

HANDLE handle_of(LockHandle lock) {
    return reinterpret_cast<HANDLE>(lock);
}
// NOLINTEND(performance-no-int-to-ptr)

bool leads_somewhere(std::FILE* stream) {
    // The C library's handle for a stream that the program was not given is -2, which to Windows is a thread.
    return reinterpret_cast<std::intptr_t>(handle_of(stream)) > 0 &&
           GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

/// A windowed program has no console, but may write to that of the program that started it.
void join_the_terminal() {
    const bool has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetConsoleOutputCP() != 0;
    const char* device = has_console ? "CONOUT$" : "NUL"; // Printing to a closed stream would throw.
    if (!has_output) {
        (void)std::freopen(device, "w+", stdout);
    }
    if (!has_errors) {
        (void)std::freopen(device, "w+", stderr);
        (void)std::setvbuf(stderr, nullptr, _IONBF, 0);
    }
    errors_lead_nowhere = !has_errors && !has_console;
    if (has_console) {
        consoles_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        (void)std::atexit([] {
            (void)std::fflush(nullptr);
            SetConsoleOutputCP(consoles_code_page);
        });
    }
}

/// Shells here leave * and ? to the program. A word that matches no file stays as it is.
void add_expanded(const std::wstring& word, std::vector<std::string>& arguments) {
    WIN32_FIND_DATAW found{};
    const bool is_pattern = word.find_first_of(L"*?") != std::wstring::npos;
    HANDLE search = is_pattern ? FindFirstFileW(word.c_str(), &found) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        arguments.push_back(narrowed(word));
        return;
    }
    do {
        if (found.cFileName[0] != L'.') {
            arguments.push_back(narrowed(fs::path{word}.replace_filename(found.cFileName).native()));
        }
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
}

BOOL WINAPI note_stop(DWORD event) {
    signalled = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // The console is closing, and ends the program as soon as this returns.
    }
    return TRUE;
}

void add_registered_fonts(HKEY owner, std::vector<fs::path>& files) {
    HKEY key = nullptr;
    if (RegOpenKeyExW(owner, LR"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ, &key) !=
        ERROR_SUCCESS) {
        return;
    }
    DWORD count = 0;
    RegQueryInfoKeyW(key, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &count, nullptr, nullptr, nullptr,
                     nullptr);
    for (DWORD index = 0; index < count; ++index) {
        std::array<wchar_t, 1024> name{};
        std::array<wchar_t, 1024> file{};
        DWORD name_length = name.size();
        DWORD file_bytes = sizeof file - sizeof(wchar_t);
        if (RegEnumValueW(key, index, name.data(), &name_length, nullptr, nullptr, reinterpret_cast<BYTE*>(file.data()),
                          &file_bytes) == ERROR_SUCCESS) {
            files.push_back(folder_named_by(L"WINDIR") / "Fonts" / file.data()); // Or whole, if it is elsewhere.
        }
    }
    RegCloseKey(key);
}

} // namespace

fs::path program_folder() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return fs::path{name}.remove_filename();
}

fs::path home_folder() {
    return {}; // No shell here reads ~ as one.
}

fs::path system_fonts_folder() {
    return program_folder() / "fonts";
}

fs::path font_on_this_system(const fs::path& font) {
    const fs::path within = font.relative_path().lexically_relative("usr/share/fonts");
    return within.empty() || *within.begin() == ".." ? font : system_fonts_folder() / within;
}

std::vector<fs::path> registered_fonts() {
    std::vector<fs::path> files;
    add_registered_fonts(HKEY_LOCAL_MACHINE, files);
    add_registered_fonts(HKEY_CURRENT_USER, files);
    return files;
}

fs::path user_folder() {
    const fs::path data = folder_named_by(L"APPDATA");
    if (data.empty()) {
        return {};
    }
    std::error_code error;
    fs::create_directories(data / "Coyote", error);
    return error ? fs::path{} : data / "Coyote" / "";
}

std::FILE* open_file(const fs::path& file, const char* mode) {
    std::FILE* opened = nullptr;
    repeat_while_held([&] {
        SetLastError(ERROR_SUCCESS);
        opened = _wfopen(file.c_str(), widened(mode).c_str());
        const DWORD error = opened != nullptr ? ERROR_SUCCESS : GetLastError();
        errno = error == ERROR_SHARING_VIOLATION ? EBUSY : errno;
        return error;
    });
    return opened;
}

std::error_code move_file(const fs::path& from, const fs::path& to) {
    DWORD error = ERROR_SUCCESS;
    repeat_while_held([&] {
        const bool moved =
            MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        error = moved ? ERROR_SUCCESS : GetLastError();
        // Windows has one answer for a file that is open and a file that may not be replaced.
        if (error == ERROR_ACCESS_DENIED &&
            (GetFileAttributesW(to.c_str()) & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) == 0) {
            error = ERROR_SHARING_VIOLATION;
        }
        return error;
    });
    return {static_cast<int>(error), std::system_category()};
}

bool flush_to_disk(std::FILE* file) {
    // A pipe or a device has no disk to wait for.
    return std::fflush(file) == 0 && (GetFileType(handle_of(file)) != FILE_TYPE_DISK || _commit(_fileno(file)) == 0);
}

void flush_folder(const fs::path& /*folder*/) {
    // move_file has written the new name through.
}

FileStamp stamp_of(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0) {
        return {};
    }
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    constexpr std::uint64_t nanoseconds_a_tick = 100;
    constexpr std::uint64_t ticks_to_1970 = 116'444'736'000'000'000;
    const std::uint64_t ticks = joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return {static_cast<std::int64_t>((ticks - ticks_to_1970) * nanoseconds_a_tick),
            static_cast<std::int64_t>(joined(facts.nFileSizeHigh, facts.nFileSizeLow))};
}

std::optional<LockHandle> open_lock(const fs::path& folder) {
    // Windows cannot lock a folder, so an empty file stands for it.
    HANDLE file = CreateFileW((folder / ".lock").c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, nullptr);
    return file == INVALID_HANDLE_VALUE ? std::nullopt
                                        : std::optional{LockHandle{reinterpret_cast<std::intptr_t>(file)}};
}

bool try_lock(LockHandle lock) {
    OVERLAPPED start{};
    return LockFileEx(handle_of(lock), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void close_lock(LockHandle lock) {
    UnlockFile(handle_of(lock), 0, 0, 1, 0); // Closing alone lets go only in the system's own time.
    CloseHandle(handle_of(lock));
}

std::vector<std::string> start_program(int /*count*/, const char* const* /*arguments*/) {
    join_the_terminal();
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) {
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    main_thread = OpenThread(THREAD_SET_INFORMATION, FALSE, GetCurrentThreadId());

    // main's own arguments have lost whatever the system's code page lacks.
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    std::for_each(words, words + count, [&](const wchar_t* word) { add_expanded(word, arguments); });
    LocalFree(static_cast<void*>(words));
    return arguments;
}

void show_failure(const std::string& message) {
    if (errors_lead_nowhere) {
        MessageBoxW(nullptr, widened(message).c_str(), L"Coyote cannot run", MB_OK | MB_ICONERROR);
    }
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stderr), &mode) != 0 && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::string shell_word(const fs::path& file) {
    std::string name = file.string();
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view{R"(\/:.-_)"}.find(static_cast<char>(letter)) != std::string::npos;
    };
    if (std::ranges::all_of(name, plain)) {
        return name;
    }
    // No name has a quotation mark. cmd reads %NAME% even between them, but not across them.
    std::string word = "\"";
    for (const char letter : name) {
        word += letter == '%' ? std::string(R"("^%")") : std::string(1, letter);
    }
    return word + (name.ends_with('\\') ? "\\\"" : "\"");
}

void catch_stop_signals() {
    SetConsoleCtrlHandler(note_stop, TRUE);
}

bool stop_signalled() {
    return signalled;
}

std::string video_drivers() {
    return "";
}

unsigned core_count() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

int this_core() {
    return -1;
}

void keep_off_core(std::jthread& /*thread*/, int /*core*/) {
    // Windows wakes a thread on an idle core if there is one.
}

void use_idle_time_only() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
    // The threads that this one starts do not take its priority, so the frames' thread goes above them.
    SetThreadPriority(main_thread, THREAD_PRIORITY_ABOVE_NORMAL);
}

} // namespace coyote

/// Before g++ 12.3, a path reads narrow text with mbrtowc, which knows no UTF-8, though it gives UTF-8 back (GCC bug
/// 95048). There the linker puts this in its place. The second half of a surrogate pair goes with the last byte.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker fixes the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t count, wchar_t* second_half) {
    std::array<wchar_t, 2> halves{*second_half, 0};
    int length = 1;
    if (halves[0] == 0) {
        const int longest = static_cast<int>(std::min<std::size_t>(count, 4));
        while (length <= longest &&
               MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, halves.data(), 2) == 0) {
            ++length;
        }
        if (length > longest) {
            halves = {L'\uFFFD', 0};
            length = 1;
        }
    }
    *second_half = halves[1];
    if (letter != nullptr) {
        *letter = halves[0];
    }
    return halves[0] == 0 ? 0 : length - (halves[1] != 0 ? 1 : 0);
}
