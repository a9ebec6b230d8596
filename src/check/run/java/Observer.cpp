#include "check/run/java/Observer.h"

#include "check/labs/CheckLab.h"
#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDeadlineTimer>
#include <QDir>
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>

namespace clew {
namespace {

constexpr double secondsToCompile = 300;

/// These runs are short: a second compiler and a parallel collector would only delay them.
const QStringList& jvmOptions()
{
    static const QStringList options = {"-XX:TieredStopAtLevel=1",
                                        "-XX:+UseSerialGC",
                                        "-XX:-UsePerfData",
                                        "-XX:-OmitStackTraceInFastThrow",

                                        "-Xms256m",
                                        "-Xmn112m",
                                        "-Xmx256m",
                                        "-Xss8m",
                                        "-Djava.awt.headless=true",
                                        "-Duser.language=en",
                                        "-Duser.country=US",
                                        "-cp",
                                        "."};
    return options;
}

/// Writes the observer's sources, and gives their paths from the folder, the launcher's first.
QStringList writeObserver(const std::string& folder)
{
    QStringList names = {"Launch.java"};
    for (const QString& name : QDir(":/java/clew").entryList(QDir::Files)) {
        names << "clew/" + name;
    }
    std::error_code exists;
    std::filesystem::create_directory(platform::nativePath(folder + "/clew"), exists);
    for (const QString& name : std::as_const(names)) {
        std::ofstream file(platform::nativePath(folder + '/' + name.toStdString()));
        if (!(file << shippedJava(name.toStdString()).value_or("") << std::flush)) {
            throw Error("cannot write in the folder for temporary files; is the disk full?");
        }
    }
    return names;
}

std::string compileErrorInWords(const std::string& error, const Jdk& jdk)
{
    constexpr int usualInIdes = 17;
    const QString words = QString::fromStdString(error).replace('\n', "; ").simplified();
    return fmt::format(
        "Your lab does not compile: {}.{}", plainLine(words.toStdString(), 400),
        jdk.version >= usualInIdes
            ? ""
            : fmt::format(" This is JDK {}; if your IDE has a later one, set JAVA_HOME to that.",
                          jdk.version));
}

} // namespace

Observer::Observer(std::optional<double> seconds, Progress progress)
    : m_seconds(seconds.value_or(RunLimits().seconds)), m_progress(std::move(progress))
{
    const std::vector<Jdk> jdks = findJdks(QProcessEnvironment::systemEnvironment());
    if (std::ranges::none_of(jdks, [this](const Jdk& jdk) { return launch(jdk); })) {
        const std::string said = plainLine(m_errors, 300);
        throw NoJdk(fmt::format("{} does not work as a JDK of version 11 or later{}; {}",
                                plainLine(platform::pathText(jdks.back().java)),
                                said.empty() ? "" : fmt::format(" (it said \"{}\")", said),
                                adviceOnJdk()));
    }
    m_newest = *std::ranges::max_element(jdks, {}, &Jdk::version);
}

Observer::~Observer() = default;

void Observer::load(const Submission& submission)
{
    m_submission = &submission;
    if (!m_jvm) {
        relaunch(m_jdk);
    }
    compile();
    // The student's IDE may have used a later Java than the one on the PATH.
    if (m_compileFault && m_newest.version > m_jdk.version && launch(m_newest)) {
        compile();
    }
}

void Observer::relaunch(const Jdk& jdk)
{
    if (!launch(jdk)) {
        throw Error("Java could not be started again: " + plainLine(m_errors, 300));
    }
}

bool Observer::launch(const Jdk& jdk)
{
    m_errors.clear();
    m_jvm = std::make_unique<platform::ProcessGroup>();
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* options : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
        environment.remove(options);
    }
    // Java takes file names in the locale's encoding, and that of C cannot spell every folder.
    if (std::ranges::any_of(m_folder.path(), [](char byte) { return (byte & 0x80) != 0; })) {
        environment.insert("LC_ALL", "C.UTF-8");
    }
    m_jvm->setProcessEnvironment(environment);
    m_jvm->setArguments(jvmOptions() + writeObserver(m_folder.path()));
    const auto greeting = m_jvm->launch(jdk.java, platform::nativePath(m_folder.path()))
                              ? ask("", secondsToCompile)
                              : std::nullopt;
    if (!greeting) {
        m_jvm.reset();
        return false;
    }
    m_jdk = jdk;
    for (const std::string& line : *greeting) {
        if (const auto fields = fieldsOfReply(line); fields[0] == "version") {
            m_jdk.version = literalIn(fields.back()).value_or(0);
        }
    }
    return true;
}

void Observer::compile()
{
    const std::string& package = m_submission->main().package();
    std::string earlier;
    for (const auto reach : {Submission::Reach::All, Submission::Reach::Cautious}) {
        std::string request;
        std::vector<SourceFile> sources;
        for (const JavaFile& file : m_submission->filesToCompile(reach)) {
            request += "source\t" + escapedField(file.text()) + '\n';
            sources.push_back(file.source());
        }
        request += fmt::format("compile\t{}{}{}\n", package, package.empty() ? "" : ".",
                               m_submission->className());
        if (request == earlier) {
            return;
        }
        const auto lines = ask(request, secondsToCompile);
        if (!lines) {
            throw Error("the Java compiler failed on this lab: " + plainLine(m_errors, 300));
        }
        m_methods.clear();
        std::optional<std::pair<Statement, std::string>> error;
        for (const std::string& line : *lines) {
            const auto fields = fieldsOfReply(line);
            if (fields[0] == "method" && fields.size() == 6) {
                m_methods.push_back({std::string(fields[1]), statementAt(fields[2]),
                                     literalIn(fields[3]).value_or(0), fields[4] == "1",
                                     std::string(fields[5])});
            } else if (fields[0] == "error" && fields.size() == 3) {
                error = {statementAt(fields[1]), unescapedField(fields[2])};
            } else if (fields[0] == "unobservable" && fields.size() == 3) {
                throw Error(fmt::format("this lab compiles, but Clew cannot follow line {} of it, "
                                        "which is a fault in Clew: {}",
                                        statementAt(fields[1]).line, plainLine(fields[2], 200)));
            }
        }
        if (error && reach == Submission::Reach::Cautious) {
            return; // The errors to show are those of the files as they stand.
        }
        m_sources = std::make_shared<const std::vector<SourceFile>>(std::move(sources));
        if (!error) {
            m_compileFault.reset();
            return;
        }
        m_compileFault =
            blaming(error->first, {Fault::Compile, compileErrorInWords(error->second, m_jdk)});
        earlier = request;
    }
}

const LabMethod* Observer::method(std::string_view name) const
{
    const LabMethod* best = nullptr;
    for (const LabMethod& one : m_methods) {
        if (one.name == name && (best == nullptr || one.parameters < best->parameters)) {
            best = &one;
        }
    }
    return best;
}

void Observer::start(std::uint32_t seed, Size size, const std::string& input)
{
    if (!m_jvm) {
        relaunch(m_jdk);
        compile();
    }
    m_start =
        fmt::format("start\t{}\t{}\t{}\t{}\n", seed, m_seconds, size.cells(), escapedField(input));
}

Observation Observer::run(const RunRequest& request)
{
    if (!m_jvm) {
        return {};
    }
    constexpr std::array ways = {"construct", "call", "main"};
    std::string line = fmt::format("{}{}\t{}\t{}\t{}\t{}", std::exchange(m_start, ""),
                                   ways.at(static_cast<std::size_t>(request.way)), request.method,
                                   fmt::join(request.never, " "),
                                   fmt::join(request.notOutside, " "), request.cells.text());
    for (const int number : request.numbers) {
        line += fmt::format("\t{}", number);
    }
    // The observer keeps the time itself. This is for a JVM that no longer can.
    const auto lines = ask(line + '\n', 5 * m_seconds + 60);
    Observation seen = lines ? parseObservation(*lines) : Observation{.detail = m_errors};
    if (seen.end == Observation::End::Hung) {
        m_jvm.reset();
    }
    return seen;
}

std::optional<std::vector<std::string>> Observer::ask(const std::string& request, double seconds)
{
    constexpr int pollMillis = 20;
    constexpr std::size_t mostReplyBytes = std::size_t{128} << 20;
    constexpr std::size_t mostErrorBytes = 4096;
    constexpr std::string_view done = "\ndone\n";

    m_jvm->write(request.data(), std::ssize(request));
    const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
    std::string reply;
    while (!reply.ends_with(done)) {
        if (m_jvm->state() == QProcess::NotRunning || deadline.hasExpired() ||
            reply.size() > mostReplyBytes) {
            m_jvm.reset();
            return std::nullopt;
        }
        m_progress(m_share);
        m_jvm->waitForReadyRead(pollMillis);
        reply += m_jvm->readAllStandardOutput().toStdString();
        m_errors += m_jvm->readAllStandardError().toStdString();
        m_errors.resize(std::min(m_errors.size(), mostErrorBytes));
    }
    std::vector<std::string> lines;
    for (std::size_t from = 0; from < reply.size(); from += lines.back().size() + 1) {
        lines.push_back(reply.substr(from, reply.find('\n', from) - from));
    }
    return lines;
}

Failure Observer::blaming(Statement statement, Failure failure) const
{
    if (statement.line > 0 && statement.file < m_sources->size()) {
        failure.file = (*m_sources)[statement.file].name;
        failure.line = statement.line;
        failure.source = Evidence{m_sources}.quote(failure.file, failure.line);
    }
    return failure;
}

} // namespace clew
