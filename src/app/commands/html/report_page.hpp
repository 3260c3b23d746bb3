#pragma once

#include <filesystem>
#include <string>

namespace coyote::html {

/// What all reports share. A page needs no other file, no network and no script.
class ReportPage {
public:
    /// Reads the style sheet now, so that its loss costs no search. Throws InputError.
    ReportPage();

    /// For a level that could not be read, or whose turn never came.
    void add_unsearched(const std::filesystem::path& file, std::string_view why);

    /// A line of text under the heading.
    void add_note(std::string_view text);

protected:
    /// All are markup.
    struct Parts {
        std::string_view kind;
        std::string heading;
        std::string classes; ///< Of the body, which hide what no level has.
        std::string_view columns;
        std::string rows;
        std::string_view hint;
        std::string legend;
        std::string sections;
    };

    /// Counts a level, and gives it a name to link to.
    std::string next_id();
    std::size_t level_count() const { return levels_; }
    std::string page_of(const Parts& parts) const;

private:
    std::string style_;
    std::string notes_;
    std::string unsearched_rows_;
    std::size_t levels_ = 0;
};

} // namespace coyote::html
