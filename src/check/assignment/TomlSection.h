#pragma once

#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

// toml++ asserts, or with NDEBUG assumes, some things that a broken file makes false. Without
// either, it goes on to report the broken line.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace clew {

using Spellings = std::vector<std::string>;

/// One table of an assignment file. A function does not change its `target` if the key is missing,
/// and throws Error, with the file and the line, if the value is wrong.
class TomlSection {
public:
    TomlSection(const toml::table& table, std::string file)
        : m_table(table), m_file(std::move(file))
    {
    }

    const toml::node* find(std::string_view key) const { return m_table.get(key); }

    Spellings keys() const
    {
        Spellings keys;
        for (const auto& [key, value] : m_table) {
            keys.emplace_back(key.str());
        }
        return keys;
    }

    void require(bool holds, std::string_view key, std::string_view cause) const
    {
        if (!holds) {
            const auto line = (find(key) != nullptr ? *find(key) : m_table).source().begin.line;
            throw Error(fmt::format("{}{}: {}", m_file, line > 0 ? fmt::format(":{}", line) : "",
                                    plainLine(cause)));
        }
    }

    void allowOnly(const Spellings& known, std::string_view kind = "key") const
    {
        for (const std::string& key : keys()) {
            require(std::ranges::count(known, key) > 0, key, unknownName(kind, key, known));
        }
    }

    TomlSection section(std::string_view key) const
    {
        static const toml::table absent;
        require(find(key) == nullptr || find(key)->is_table(), key,
                fmt::format("{0} must be a table, such as [{0}]", key));
        return {find(key) != nullptr ? *find(key)->as_table() : absent, m_file};
    }

    void text(std::string_view key, std::string& target) const
    {
        if (const toml::node* node = find(key)) {
            require(node->is_string(), key, fmt::format("{} must be text in quotes", key));
            target = node->as_string()->get();
        }
    }

    /// One text, or a list of them.
    void texts(std::string_view key, Spellings& target) const
    {
        if (find(key) != nullptr && find(key)->is_array()) {
            target.clear();
            for (const toml::node& item : *find(key)->as_array()) {
                require(item.is_string(), key, fmt::format("{} must list text in quotes", key));
                target.push_back(item.as_string()->get());
            }
        } else if (find(key) != nullptr) {
            target.resize(1);
            text(key, target.front());
        }
    }

    void path(std::string_view key, std::string& target) const
    {
        text(key, target);
        const auto path = platform::nativePath(target).lexically_normal();
        require(find(key) == nullptr || (!path.has_root_path() && path.has_filename() &&
                                         path != "." && *path.begin() != ".."),
                key, fmt::format("{} must name a file inside the program's folder", key));
    }

    void flag(std::string_view key, bool& target) const
    {
        require(find(key) == nullptr || find(key)->is_boolean(), key,
                fmt::format("{} must be true or false, without quotes", key));
        target = m_table[key].value_or(target);
    }

    double number(std::string_view key, double most) const
    {
        const double value = m_table[key].value_or(-1.0);
        require(value >= 0 && value <= most, key,
                fmt::format("{} must be a number from 0 to {}", key, most));
        return value;
    }

    std::optional<std::pair<int, int>> sides(std::string_view key) const
    {
        constexpr int fewest = 3;
        constexpr int most = 201;
        if (find(key) == nullptr) {
            return std::nullopt;
        }
        const std::pair two(m_table[key][0].value_or(0), m_table[key][1].value_or(0));
        require(std::min(two.first, two.second) >= fewest &&
                    std::max(two.first, two.second) <= most && !m_table[key][2],
                key,
                fmt::format("{} must be two numbers from {} to {}, such as [5, 21]", key, fewest,
                            most));
        return two;
    }

    template <typename Choice>
    std::optional<Choice> choice(std::string_view key, std::span<const char* const> names) const
    {
        if (find(key) == nullptr) {
            return std::nullopt;
        }
        std::string given;
        text(key, given);
        const Spellings known(names.begin(), names.end());
        const auto found = std::ranges::find(known, given);
        require(found != known.end(), key, unknownName(key, given, known));
        return static_cast<Choice>(found - known.begin());
    }

    /// A text with fields such as {rows}.
    void form(std::string_view key, std::string& target) const
    {
        static const QRegularExpression field(R"((?<!\$)\{(\w+)(\+1)?\})");
        const Spellings known = {"maze",      "rows",     "cols",    "start_row",
                                 "start_col", "goal_row", "goal_col"};
        text(key, target);
        for (const auto& match : field.globalMatch(QString::fromStdString(target))) {
            const std::string name = match.captured(1).toStdString();
            require(std::ranges::count(known, name) > 0, key, unknownName("field", name, known));
        }
    }

private:
    const toml::table& m_table;
    std::string m_file;
};

} // namespace clew
