// coyote.com, which a terminal runs in preference to coyote.exe. A terminal does not wait for a windowed program, so
// this one runs the game, waits, and passes its exit status on.

#include <windows.h>

#include <cstdio>
#include <cwchar>

namespace {

constexpr int cannot_start = 2;

/// The game gets Ctrl+C too, and this program ends when the game does.
BOOL WINAPI keep_waiting(DWORD /*event*/) {
    Sleep(INFINITE);
    return TRUE;
}

/// So that the game does not outlive this program if it is killed.
HANDLE job_that_ends_with_us() {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace

int main() {
    constexpr DWORD longest_path = 32768;
    static wchar_t game[longest_path];
    std::wmemcpy(game + GetModuleFileNameW(nullptr, game, longest_path) - 3, L"exe", 3);

    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (CreateProcessW(game, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams, &started) == 0) {
        std::fputs("coyote: coyote.exe cannot be started; it must be in the same folder as coyote.com\n", stderr);
        return cannot_start;
    }
    AssignProcessToJobObject(job_that_ends_with_us(), started.hProcess);
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
