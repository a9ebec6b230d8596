#include "check/run/java/JavaProgram.h"

#include "check/run/java/Fields.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The error that an older javac gives for a feature of a newer Java.
struct NewerJava {
    int since;
    const char* error; ///< Is matched against the error's code and its message.
    const char* line = "";
};

constexpr auto newerJava = std::to_array<NewerJava>({
    {14, "expected|illegal.start", R"(\b(case|default)\b[^:]*->|=\s*switch\b|return\s+switch\b)"},
    {15, "unclosed.str", R"(""")"},
    {15, R"(symbol:\s+method (formatted|indent|stripIndent)\(.*String)"},
    {16, "expected|class record", R"(\brecord\s+\w+\s*[(<]|instanceof\s+[\w.<>?]+\s+\w)"},
    {16, R"(symbol:\s+method (toList|mapMulti)\(.*Stream)"},
    {17,
     R"(java\.util\.random|method (no suitable method found for )?next(Int|Long|Double)\b|found for next(Int|Long|Double)\()",
     R"(\.random\.|next\w+\s*\([^()]*(\([^()]*\)[^()]*)*,)"},
    {21,
     R"(symbol:\s+method ((get|remove|add)(First|Last)|reversed|ofVirtual|ofPlatform|startVirtualThread|newVirtualThreadPerTaskExecutor|threadId|clamp|repeat|newHash(Map|Set))\(.*location:.*\b(java\.|List|Stack|Vector|Set|Deque|Thread|Executors|Math|StringBuilder|HashMap))"},
    {21,
     R"(symbol:\s+class Sequenced|RandomGenerator cannot be converted|found for shuffle\(.*RandomGenerator|Duration cannot be converted|ExecutorService cannot be converted to .*AutoCloseable)"},
    {21, "expected", R"(\bcase\b.*\bwhen\b|(instanceof|case)\s+\w+\s*\()"},
    {22, "underscore.as.identifier"},
    {25, "call.must.be.first.stmt.in.ctor"},
    {25, R"(symbol:\s+variable IO\b)"},
    {25, "expected", R"(^\s*import\s+module\s)"},
});

std::string doubtAbout(const Fields& error, const JavaProgram& program,
                       std::span<const JavaFile> files, int jdkVersion)
{
    const Failure failure = blame(program.sources, error.statement(1), {});
    const auto file = std::ranges::find(files, failure.file, &JavaFile::name);
    if (file != files.end() && !file->isUnicode) {
        return fmt::format("{} is not saved as UTF-8, and may compile in its own encoding, such as "
                           "Shift-JIS. Save it as UTF-8, and check it again.",
                           failure.file);
    }
    const auto has = [](const std::string& text, const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
            .match(QString::fromStdString(text))
            .hasMatch();
    };
    const std::string said = error.text(3) + ' ' + error.text(2);
    int needed = has(said, "feature.not.supported.in.source|preview.feature.disabled") ? -1 : 0;
    for (const auto& [since, pattern, line] : newerJava) {
        needed =
            since > jdkVersion && has(said, pattern) && has(failure.source, line) ? since : needed;
    }
    return needed == 0 ? ""
                       : fmt::format("That line needs {}, and this is JDK {}. Install a later JDK, "
                                     "or set JAVA_HOME to one, and check it again.",
                                     needed > 0 ? fmt::format("Java {}", needed) : "a later Java",
                                     jdkVersion);
}

JavaProgram::Method methodIn(const Fields& fields)
{
    JavaProgram::Method method{fields.text(1), fields.statement(2), fields[3] == "1",
                               fields[4] == "1"};
    for (const std::string& both : fields.textsFrom(5)) {
        method.parameters.push_back(
            {both.substr(0, both.rfind(' ')), both.substr(both.rfind(' ') + 1)});
    }
    return method;
}

} // namespace

const JavaProgram::Method* JavaProgram::method(std::string_view name) const
{
    const Method* best = nullptr;
    for (const Method& one : methods) {
        if (one.name == name &&
            (best == nullptr || one.parameters.size() < best->parameters.size())) {
            best = &one;
        }
    }
    return best;
}

int JavaProgram::flagNamed(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names) {
        const auto found = std::ranges::find_if(
            flags, [&](const Flag& flag) { return flag.name == name || flag.getter == name; });
        if (found != flags.end()) {
            return static_cast<int>(found - flags.begin());
        }
    }
    return -1;
}

Failure JavaProgram::blaming(std::string_view name, Failure failure) const
{
    const Method* found = method(name);
    return blame(sources, found != nullptr ? found->statement : Statement(), std::move(failure));
}

JavaProgram parseProgram(std::span<const std::string> lines, std::span<const JavaFile> files,
                         int jdkVersion)
{
    std::vector<SourceFile> sources;
    std::ranges::transform(files, std::back_inserter(sources), &JavaFile::source);
    JavaProgram program{std::make_shared<const std::vector<SourceFile>>(std::move(sources))};
    for (const std::string& line : lines) {
        const Fields fields(line);
        const std::string_view word = fields[0];
        if (word == "grid") {
            program.hasGrid = true;
        } else if (word == "flag") {
            program.flags.push_back({fields.text(1), fields.text(2)});
        } else if (word == "method") {
            program.methods.push_back(methodIn(fields));
        } else if (word == "main" || word == "answer") {
            (word == "main" ? program.mains : program.answers).push_back(fields.text(1));
        } else if (word == "passes") {
            program.constantCalls.push_back(
                {.method = fields.text(1), .arguments = fields.textsFrom(2)});
        } else if (word == "error" && !program.compileFault) {
            const QString words =
                QString::fromStdString(fields.text(2)).replace('\n', "; ").simplified();
            program.compileFault =
                blame(program.sources, fields.statement(1),
                      {Fault::Compile, fmt::format("Your lab does not compile: {}.",
                                                   plainLine(words.toStdString(), 400))});
            program.doubt = doubtAbout(fields, program, files, jdkVersion);
        } else if (word == "unobservable") {
            throw NeedsReview(
                fmt::format("{}The lab compiles, but Clew cannot follow this line. That "
                            "is a fault in Clew: {}.",
                            placeOf(blame(program.sources, fields.statement(1), {})),
                            plainLine(fields.text(2), 200)));
        } else {
            program.extra.push_back(line);
        }
    }
    return program;
}

} // namespace clew
