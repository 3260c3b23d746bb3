#include "combat/move_text.hpp"

#include "base/toml_entry.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

constexpr std::array<std::string_view, 4> part_keys{"", "hitboxes", "cancels", "movement"};

const toml::node* child_of(const toml::node* parent, std::string_view name) {
    if (const toml::table* table = parent != nullptr ? parent->as_table() : nullptr) {
        for (const auto& [key, value] : *table) {
            if (folded(key.str()) == name) {
                return &value;
            }
        }
    }
    return nullptr;
}

/// The items of a list, a lone value, or nothing.
std::vector<const toml::node*> items_of(const toml::node* node) {
    std::vector<const toml::node*> items;
    if (node != nullptr && node->is_array()) {
        for (const toml::node& item : *node->as_array()) {
            items.push_back(&item);
        }
    } else if (node != nullptr) {
        items.push_back(node);
    }
    return items;
}

std::vector<const toml::node*> parts_of(const toml::table& root, const MoveField& field) {
    const toml::node* move = child_of(child_of(&root, "moves"), field.move);
    return items_of(field.part == MovePart::move ? move
                                                 : child_of(move, part_keys[static_cast<std::size_t>(field.part)]));
}

/// Gathers changes by the places that toml++ gives, which count letters of the decoded text, and makes them in bytes.
class Patch {
public:
    explicit Patch(std::string bytes) : bytes_(std::move(bytes)) {
        constexpr std::string_view mark = "\xEF\xBB\xBF";
        line_starts_.push_back(bytes_.starts_with(mark) ? mark.size() : 0);
        for (std::size_t at = 0; at < bytes_.size(); ++at) {
            if (bytes_[at] == '\n' || (bytes_[at] == '\r' && bytes_[at + 1] != '\n')) {
                line_starts_.push_back(at + 1);
            }
        }
    }

    void replace(const toml::node& number, double value) {
        if (number.value<double>() != value) {
            const std::size_t start = offset_of(number.source().begin);
            const std::size_t end = std::min(bytes_.find_first_of(" \t\r\n,]}#", start), bytes_.size());
            splices_.push_back({start, end - start, fmt::format("{}", value)});
        }
    }

    /// Before the table's last plain key, whose indent and dotted path it copies.
    void add(const toml::table& table, const std::string& key, const std::vector<double>& numbers) {
        toml::source_position last{};
        for (const auto& [name, value] : table) {
            if (!value.is_table() && !value.is_array_of_tables() && last < name.source().begin) {
                last = name.source().begin;
            }
        }
        const std::size_t start = offset_of(last);
        const std::size_t line = line_starts_[last.line - 1];
        const std::string value =
            numbers.size() == 1 ? fmt::format("{}", numbers[0]) : fmt::format("[{}]", fmt::join(numbers, ", "));
        const std::string parting = table.is_inline() ? ", " : line_end() + bytes_.substr(line, start - line);
        splices_.push_back({start, 0, key + " = " + value + parting});
    }

    std::string finish() {
        std::ranges::stable_sort(splices_, std::greater{}, &Splice::start);
        for (const Splice& splice : splices_) {
            bytes_.replace(splice.start, splice.length, splice.text);
        }
        return bytes_;
    }

private:
    struct Splice {
        std::size_t start;
        std::size_t length;
        std::string text;
    };

    std::size_t offset_of(toml::source_position place) const {
        const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
        std::size_t at = line_starts_.at(place.line - 1);
        for (toml::source_index column = 1; column < place.column && at < bytes_.size(); ++column) {
            for (++at; continues_a_letter(bytes_[at]);) {
                ++at;
            }
        }
        return at;
    }

    std::string line_end() const {
        const std::size_t at = bytes_.find_first_of("\r\n");
        return at == std::string::npos ? "\n" : bytes_.substr(at, line_starts_[1] - at);
    }

    std::string bytes_;
    std::vector<std::size_t> line_starts_;
    std::vector<Splice> splices_;
};

} // namespace

FieldReading read_field(const std::string& bytes, const std::string& file_name, const MoveField& field) {
    const toml::table root = parse_toml(decode_text(bytes), file_name);
    const std::vector<const toml::node*> parts = parts_of(root, field);
    FieldReading reading{.parts = parts.size()};
    for (const toml::node* item :
         items_of(child_of(field.index < parts.size() ? parts[field.index] : nullptr, field.key))) {
        reading.numbers.push_back(item->value_or(0.0));
    }
    return reading;
}

std::string with_edits(const std::string& bytes, const std::string& file_name, const MoveEdits& edits) {
    if (edits.empty()) {
        return bytes;
    }
    if (bytes.find('\0') != std::string::npos) {
        throw InputError(file_name, "is saved as UTF-16; save it as UTF-8 to edit it here");
    }
    const toml::table root = parse_toml(decode_text(bytes), file_name);
    Patch patch{bytes};
    for (const auto& [field, numbers] : edits) {
        const std::vector<const toml::node*> parts = parts_of(root, field);
        const toml::table* table = field.index < parts.size() ? parts[field.index]->as_table() : nullptr;
        const std::vector<const toml::node*> items = items_of(child_of(table, field.key));
        if (table == nullptr || table->empty() || (!items.empty() && items.size() != numbers.size())) {
            throw InputError(file_name, "has no place for " + field.key + " of " + in_quotes(field.move));
        }
        if (items.empty()) {
            patch.add(*table, field.key, numbers);
        }
        for (std::size_t index = 0; index < items.size(); ++index) {
            patch.replace(*items[index], numbers[index]);
        }
    }
    return patch.finish();
}

} // namespace coyote
