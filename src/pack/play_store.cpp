#include "pack/play_store.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/report.hpp"

#include <fmt/format.h>

#include <set>

namespace coyote::pack {
namespace {

constexpr std::string_view about_name = "README.txt";
constexpr std::string_view attempts_folder = "attempts/";

constexpr std::string_view about_text = R"(Plays of the Coyote pack "{}": {}.

For each attempt this holds the level, the buttons that were pressed and when, the tuning and assists, where the player went,
died and stopped, and the notes that they typed. The player is known only as "tester {}", which was made up by chance.
It holds no user name, path, date or machine's name.

To see them, drop this file on Coyote's editor, or give it to: coyote solve PACK --deaths FILE --report FILE.html
)";

std::string record_bytes(const std::filesystem::path& file) {
    return read_bytes(file, most_kept_mebibytes * mebibyte);
}

bool is_an_attempt(const std::string& name) {
    const std::filesystem::path path{name};
    return path.parent_path().filename() / "" == attempts_folder && path.extension() == ".json";
}

std::string_view edition_mark(const PlayRecord& record, const Level& level) {
    return is_of_this_edition(record, level) ? "" : " (earlier edition)";
}

auto identity_of(const std::shared_ptr<const PlayRecord>& record) {
    return std::tie(record->tester, record->pack_id, record->number);
}

} // namespace

PlayStore::PlayStore(const std::filesystem::path& user_folder, const Pack& pack)
    : folder_(user_folder / "plays" / pack.id()), pack_id_(pack.id()), title_(pack.title()) {
    if (user_folder.empty()) {
        throw InputError("there is no folder to keep plays in");
    }
}

std::map<int, std::filesystem::path> PlayStore::files() const {
    std::map<int, std::filesystem::path> numbered;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder_, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (const std::optional<double> number = parse_number(entry->path().stem().string());
            entry->path().extension() == ".json" && number && *number > 0 && *number < 1e9) {
            numbered[static_cast<int>(*number)] = entry->path();
        }
    }
    return numbered;
}

PlayRecord PlayStore::new_record(std::string level, const LevelHash& edition, std::uint64_t chance) const {
    const std::filesystem::path name_file = folder_ / "tester.txt";
    if (std::error_code ignored; !exists(name_file, ignored)) {
        create_directories(folder_, ignored);
        write_atomically(name_file, fmt::format("{:06x}\n", chance & 0xFF'FFFFU));
    }
    const std::map<int, std::filesystem::path> kept = files();
    return {plain_line(read_text(name_file, mebibyte), 16), kept.empty() ? 1 : kept.rbegin()->first + 1, pack_id_,
            std::move(level), edition};
}

void PlayStore::keep(const PlayRecord& record) const {
    write_atomically(folder_ / fmt::format("{}.json", record.number), record_text(record));
    const std::map<int, std::filesystem::path> kept = files();
    std::error_code ignored;
    std::uintmax_t bytes = 0;
    for (const auto& [number, file] : kept) {
        bytes += file_size(file, ignored);
    }
    std::size_t count = kept.size();
    for (const bool spares_notes : {true, false}) {
        for (auto oldest = kept.begin();
             oldest != kept.end() && (bytes > most_kept_mebibytes * mebibyte || count > most_kept_attempts); ++oldest) {
            const std::uintmax_t size = file_size(oldest->second, ignored);
            if (!ignored &&
                (!spares_notes || record_bytes(oldest->second).find(R"("notes":[])") != std::string::npos)) {
                remove(oldest->second, ignored);
                bytes -= size;
                --count;
            }
        }
    }
}

PlayStore::Export PlayStore::exported() const {
    ZipFiles zip;
    std::set<std::string> levels;
    std::size_t deaths = 0;
    std::size_t notes = 0;
    std::string tester;
    for (const auto& [number, file] : files()) {
        try {
            const PlayRecord record = parse_record(record_bytes(file), file.string());
            zip[fmt::format("{}{}.json", attempts_folder, number)] = record_text(record);
            levels.insert(record.level);
            deaths += record.deaths.size();
            notes += record.notes.size();
            tester = record.tester;
        } catch (const InputError& error) {
            report(fmt::format("warning: {}; it is left out", error.what()));
        }
    }
    if (zip.empty()) {
        throw InputError(fmt::format("No plays of {} are recorded yet.", in_quotes(title_)));
    }
    const std::string summary =
        fmt::format("{} at {}, with {} and {}", counted(zip.size(), "attempt"), counted(levels.size(), "level"),
                    counted(deaths, "death"), counted(notes, "note"));
    zip[std::string{about_name}] = fmt::format(about_text, title_, summary, tester);
    return {zipped(zip), tester, summary};
}

bool holds_plays(const std::filesystem::path& file) {
    bool found = false;
    if (folded(file.extension().string()) == ".zip") {
        read_zip(file, [&](const std::string& name) {
            found = found || is_an_attempt(name);
            return false;
        });
    }
    return found;
}

std::size_t TesterPlays::add(const std::filesystem::path& zip) {
    PlayRecords read;
    std::vector<std::string> faults;
    for (const auto& [name, text] : read_zip(zip, is_an_attempt)) {
        try {
            read.push_back(std::make_shared<const PlayRecord>(parse_record(text, (zip / name).string())));
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    }
    if (read.empty() && faults.empty()) {
        throw InputError(zip.string(), "it holds no plays; a tester makes such a file with Export my plays");
    }
    if (read.empty()) {
        throw InputError(faults.front());
    }
    if (!faults.empty()) {
        report(fmt::format("warning: {}; left out {}", faults.front(), counted(faults.size(), "attempt")));
    }
    const std::size_t before = records_.size();
    records_.insert(records_.begin(), read.begin(), read.end()); // A later export's copy of an attempt counts.
    std::ranges::stable_sort(records_, {}, identity_of);
    records_.erase(std::ranges::unique(records_, {}, identity_of).begin(), records_.end());
    return records_.size() - before;
}

bool is_of_this_edition(const PlayRecord& record, const Level& level) {
    return matches(record.edition, level.hash);
}

PlayRecords TesterPlays::of(const Level& level) const {
    const std::string path = '/' + folded(absolute(level.sources.front()).lexically_normal().generic_string());
    PlayRecords found;
    std::ranges::copy_if(records_, std::back_inserter(found), [&](const auto& record) {
        return is_of_this_edition(*record, level) || path.ends_with('/' + folded(record->level));
    });
    return found;
}

std::string attempt_text(const PlayRecord& record, const Level& level) {
    return fmt::format("tester {}, attempt {}: {} after {:.0f}\u00A0s and {}{}{}", record.tester, record.number,
                       record.finished ? "finished" : "stopped", record.seconds, counted(record.deaths.size(), "death"),
                       record.marks.empty() ? "" : ", with " + record.marks, edition_mark(record, level));
}

std::string note_text(const Note& note, const PlayRecord& record, const Level& level) {
    return fmt::format("tester {}: {}{}", record.tester, note.text, edition_mark(record, level));
}

std::vector<std::string> near_miss_texts(std::span<const std::shared_ptr<const PlayRecord>> records) {
    std::size_t deaths = 0;
    std::map<Window, std::vector<double>> needs;
    for (const auto& record : records) {
        deaths += record->deaths.size();
        for (const RecordedDeath& death : record->deaths) {
            if (death.saved_by) {
                needs[death.saved_by->window].push_back(std::ceil(death.saved_by->by * 100 - 1e-6) / 100);
            }
        }
    }
    std::vector<std::string> lines;
    for (auto& [window, amounts] : needs) {
        std::ranges::sort(amounts);
        for (const double amount :
             std::set{amounts[(amounts.size() - 1) / 2], amounts.back()}) { // Enough for half, and for all.
            lines.push_back(fmt::format("{:.2f} s more {} would have saved {} of these {}", amount,
                                        window == Window::coyote ? "coyote time" : "jump buffer",
                                        std::ranges::upper_bound(amounts, amount) - amounts.begin(),
                                        counted(deaths, "death")));
        }
    }
    return lines;
}

} // namespace coyote::pack
