#pragma once

// This brings in toml++, so only the files that read data include it, and no header does.

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "view/draw/colour.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <charconv>
#include <functional>

namespace coyote {

/// A place in a TOML file. Asking it for what is not there throws an error that names the place.
class Entry {
public:
    Entry(const toml::node& node, std::string file, std::string key = {})
        : node_(&node), file_(std::move(file)), key_(std::move(key)) {}

    Entry operator[](const std::string& name) const {
        const std::string key = key_.empty() ? name : key_ + "." + name;
        const toml::node* child = node_->is_table() ? node_->as_table()->get(name) : nullptr;
        if (child == nullptr) {
            throw InputError(file_, node_->source().begin.line, key + " is missing");
        }
        return {*child, file_, key};
    }

    bool has(const std::string& name) const { return node_->is_table() && node_->as_table()->contains(name); }
    bool is_list() const { return node_->is_array(); }

    std::vector<std::string> keys() const {
        if (!node_->is_table()) {
            refuse("a table");
        }
        std::vector<std::string> names;
        for (const auto& [name, value] : *node_->as_table()) {
            names.emplace_back(name.str());
        }
        return names;
    }

    bool flag() const {
        if (!node_->is_boolean()) {
            refuse("true or false");
        }
        return node_->as_boolean()->get();
    }

    double number(double low, double high) const {
        const std::optional<double> value = node_->value<double>();
        if (!value || std::isnan(*value) || *value < low || *value > high) {
            refuse(fmt::format("a number from {} to {}", low, high));
        }
        return *value;
    }

    std::string text() const {
        if (!node_->is_string()) {
            refuse("text in quotes");
        }
        return node_->as_string()->get();
    }

    Colour colour() const {
        constexpr std::size_t length_with_alpha = 9;
        std::string code = folded(text());
        code += code.size() < length_with_alpha ? "ff" : "";
        std::uint32_t bits = 0;
        const char* end = code.data() + code.size();
        if (code.size() != length_with_alpha || code[0] != '#' || std::from_chars(&code[1], end, bits, 16).ptr != end) {
            refuse("a colour, #rrggbb or #rrggbbaa");
        }
        const auto channel = [&](unsigned shift) { return ((bits >> shift) & 0xffU) / 255.0; };
        return {channel(24), channel(16), channel(8), channel(0)};
    }

    template <typename Read>
    auto list(Read read, std::size_t fewest = 0) const {
        if (!node_->is_array() || node_->as_array()->size() < fewest) {
            refuse(fewest == 0 ? "a list" : fmt::format("a list of at least {}", fewest));
        }
        std::vector<std::invoke_result_t<Read, Entry>> items;
        for (const toml::node& item : *node_->as_array()) {
            items.push_back(std::invoke(read, Entry{item, file_, key_}));
        }
        return items;
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        throw InputError(file_, node_->source().begin.line, key_ + " must be " + wanted);
    }

private:
    const toml::node* node_;
    std::string file_;
    std::string key_;
};

inline toml::table parse_toml(const std::filesystem::path& file) {
    try {
        return toml::parse(read_text(file, mebibyte));
    } catch (const toml::parse_error& error) {
        throw InputError(file.string(), error.source().begin.line, std::string(error.description()));
    }
}

} // namespace coyote
