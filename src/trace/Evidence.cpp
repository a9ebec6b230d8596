#include "trace/Evidence.h"

#include "text/PlainText.h"

#include <algorithm>

namespace clew {

std::span<const LogLine> Evidence::logAfter(Step step) const
{
    const auto found = std::ranges::equal_range(log, step, {}, &LogLine::afterStep);
    return {found.begin(), found.end()};
}

const SourceFile* Evidence::sourceNamed(std::string_view name) const
{
    if (!sources) {
        return nullptr;
    }
    const auto found = std::ranges::find(*sources, name, &SourceFile::name);
    return found == sources->end() ? nullptr : &*found;
}

std::string Evidence::quote(std::string_view file, int line) const
{
    const SourceFile* source = sourceNamed(file);
    if (source == nullptr || line < 1 || line > std::ssize(source->lines)) {
        return "";
    }
    const std::string& text = source->lines[static_cast<std::size_t>(line - 1)];
    return plainLine(text.substr(std::min(text.find_first_not_of(" \t"), text.size())), 200);
}

std::optional<SourceLine> Evidence::lineOf(Statement statement) const
{
    if (!sources || statement.file >= sources->size() || statement.line == 0) {
        return std::nullopt;
    }
    return SourceLine{(*sources)[statement.file].name, statement.line};
}

std::optional<SourceLine> Evidence::lineAt(Step step) const
{
    return step < 1 || step > std::ssize(statements)
               ? std::nullopt
               : lineOf(statements[static_cast<std::size_t>(step - 1)]);
}

std::set<int> Evidence::activeLines(std::string_view file) const
{
    std::set<int> active;
    const SourceFile* source = sourceNamed(file);
    const auto add = [&](Statement statement) {
        if (source != nullptr && statement.line > 0 &&
            statement.file == static_cast<std::size_t>(source - sources->data())) {
            active.insert(statement.line);
        }
    };
    std::ranges::for_each(statements, add);
    std::ranges::for_each(paints, add, &Paint::statement);
    return active;
}

std::optional<SourceLine> Evidence::lineAmong(const std::set<SourceLine>& wanted, Step step) const
{
    if (auto line = lineAt(step); line && wanted.contains(*line)) {
        return line;
    }
    for (const Paint& paint : std::ranges::equal_range(paints, step, {}, &Paint::afterStep)) {
        if (auto line = lineOf(paint.statement); line && wanted.contains(*line)) {
            return line;
        }
    }
    return std::nullopt;
}

std::optional<Step> Evidence::nextStepAt(const std::set<SourceLine>& wanted, Step after,
                                         Step limit) const
{
    for (Step step = after + 1; step <= std::min<Step>(limit, std::ssize(statements)); ++step) {
        if (lineAmong(wanted, step)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace clew
