#include "check/run/java/Jvm.h"

#include "check/run/Termination.h"
#include "check/run/java/Fields.h"
#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDeadlineTimer>

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <utility>

namespace clew {
namespace {

constexpr double secondsToCompile = 300;

/// The runs are short, so the optimising compiler and parallel garbage collection only slow them.
/// Classes are not verified. They come straight from javac, and a lab with a static field is loaded
/// again for each run, so verifying it could take ten times as long as running it.
const QStringList& jvmOptions()
{
    static const QStringList options = {"-XX:TieredStopAtLevel=1",
                                        "-XX:+UseSerialGC",
                                        "-XX:-UsePerfData",
                                        "-XX:-OmitStackTraceInFastThrow",
                                        "-XX:+IgnoreUnrecognizedVMOptions",
                                        "-XX:+UnlockDiagnosticVMOptions",
                                        "-XX:-BytecodeVerificationRemote",
                                        "-Xms256m",
                                        "-Xmn112m",
                                        "-Xmx256m",
                                        "-Xss8m",
                                        "-Djava.awt.headless=true",
                                        "-Djava.io.tmpdir=.",
                                        "-Duser.language=en",
                                        "-Duser.country=US",
                                        "-cp",
                                        ".."};
    return options;
}

} // namespace

Jvm::Jvm(std::optional<double> seconds, Progress progress)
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

Jvm::~Jvm() = default;

bool Jvm::launch(const Jdk& jdk)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* options : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
        environment.remove(options);
    }
    // Java reads file names in the locale's encoding, and the C locale has only ASCII.
    if (std::ranges::any_of(m_folder.path(), [](char byte) { return (byte & 0x80) != 0; })) {
        environment.insert("LC_ALL", "C.UTF-8");
    }
    // On a busy computer, a JVM may die as it starts.
    constexpr int mostTries = 3;
    for (int tries = 0; tries < mostTries; ++tries) {
        m_errors.clear();
        m_isBusy = false;
        m_server.emplace(m_folder.path(), jdk);
        if (tries == 0) { // Later tries compile again, in case the cache is damaged.
            m_server->restoreClasses();
        }
        m_process = std::make_unique<platform::ProcessGroup>();
        m_process->setProcessEnvironment(environment);
        m_process->setArguments(jvmOptions() + m_server->arguments());
        const bool started =
            m_process->launch(jdk.java, platform::nativePath(m_folder.path() + "/work"));
        if (const auto greeting = started ? exchange("", secondsToCompile) : std::nullopt) {
            m_jdk = jdk;
            for (const std::string& line : *greeting) {
                const Fields fields(line);
                m_jdk.version = fields[0] == "version" ? fields.number(1) : m_jdk.version;
            }
            return true;
        }
        m_process.reset();
        requireScratchRoom();
    }
    return false;
}

void Jvm::restart()
{
    if (m_process) {
        return;
    }
    bool works = launch(m_jdk);
    for (const std::string& request : {m_compile, m_pass}) {
        works = works && (request.empty() || exchange(request, secondsToCompile));
    }
    if (!works) {
        throw NeedsReview("Java could not be started again: " + plainLine(m_errors, 300));
    }
}

void Jvm::outline(std::span<JavaFile* const> files)
{
    std::string request;
    for (JavaFile* file : files) {
        request += "source\t" + escapedField(file->text) + '\n';
        file->outline.emplace();
    }
    if (files.empty()) {
        return;
    }
    std::size_t begun = 0;
    for (const std::string& line : ask(request + "outline\n", secondsToCompile)) {
        const Fields fields(line);
        const std::string_view word = fields[0];
        begun += word == "file" ? 1 : 0;
        JavaOutline& outline = *files[std::clamp<std::size_t>(begun, 1, files.size()) - 1]->outline;
        if (word == "file") {
            outline.package = fields.text(1);
        } else if (word == "import" || word == "class") {
            (word == "import" ? outline.imports : outline.classes).push_back(fields.text(1));
        } else if (word == "method") {
            outline.methods.push_back({fields.text(1), fields.text(2), fields.number(3)});
        } else if (word == "words") {
            const std::vector<std::string> words = fields.textsFrom(1);
            outline.words.insert(words.begin(), words.end());
        }
    }
}

JavaProgram Jvm::compile(std::span<const JavaFile> files, const std::string& subject,
                         const std::string& pass)
{
    std::string request;
    for (const JavaFile& file : files) {
        request += "source\t" + escapedField(file.text) + '\n';
    }
    request += fmt::format("compile\t{}\t{}\n", subject, pass);
    m_compile.clear();
    m_pass.clear();
    JavaProgram program = parseProgram(ask(request, secondsToCompile), files, m_jdk.version);
    // The student's IDE may have used a later Java than the one on the PATH.
    if (program.compileFault && m_newest.version > m_jdk.version &&
        launch(std::exchange(m_newest, {}))) {
        program = parseProgram(ask(request, secondsToCompile), files, m_jdk.version);
    }
    m_server->keepNewClasses();
    m_compile = request;
    m_sources = program.sources;
    return program;
}

std::vector<std::string> Jvm::tellPass(const std::string& fields)
{
    m_pass = fmt::format("pass\t{}\n", fields);
    return ask(m_pass, secondsToCompile);
}

void Jvm::watchFlags(const FlagPlaces& places)
{
    m_flags = fmt::format("flags\t{}\n", fmt::join(places, "\t"));
}

void Jvm::start(std::uint32_t seed, Size size, const std::string& input, const std::string& folder)
{
    const bool isShort = m_patience == Patience::Short;
    m_start = fmt::format("{}start\t{}\t{}\t{}\t{}\t{}\t{}\n", m_flags, seed,
                          isShort ? std::min(m_seconds, 1.0) : m_seconds,
                          isShort ? 300 + 40 * size.cells() : 1'000'000 + 200 * size.cells(),
                          size.cells(), escapedField(input), escapedField(folder));
}

Recording Jvm::run(const RunRequest& request)
{
    Recording seen{.end = Recording::End::Hung};
    // After a hang, the lab's object is lost with its JVM, so only a new start() can run.
    if (m_process || !m_start.empty()) {
        constexpr std::array ways = {"construct", "call", "main"};
        constexpr int mostPauses = 100'000;
        std::string line = fmt::format(
            "{}{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", std::exchange(m_start, ""),
            ways.at(static_cast<std::size_t>(request.way)), request.method, request.main,
            fmt::join(request.never, " "), fmt::join(request.notOutside, " "), request.printer,
            request.given, request.mayWaitForEnter ? mostPauses : 0, request.cells.text());
        for (const std::string& argument : request.arguments) {
            line += '\t' + escapedField(argument);
        }
        // The JVM has its own time limit. This longer one is for a JVM that has stopped answering.
        seen = parseRecording(ask(line + '\n', 5 * m_seconds + 60));
    }
    seen.sources = m_sources;
    if (seen.end == Recording::End::Hung) {
        seen.detail = fmt::format("{:.3g} s", m_seconds);
        m_process.reset();
    } else if (seen.end == Recording::End::Threw) {
        requireScratchRoom();
    }
    return seen;
}

std::vector<std::string> Jvm::ask(const std::string& request, double seconds)
{
    for (int tries = 0; tries < 2; ++tries) {
        restart();
        if (auto lines = exchange(request, seconds)) {
            return std::move(*lines);
        }
        requireScratchRoom();
    }
    throw NeedsReview(fmt::format("Java ended while Clew was checking this lab.{}{}",
                                  m_errors.empty() ? "" : " It said: ", plainLine(m_errors, 300)));
}

std::optional<std::vector<std::string>> Jvm::exchange(const std::string& request, double seconds)
{
    constexpr int pollMillis = 20;
    constexpr std::size_t mostReplyBytes = std::size_t{128} << 20;
    constexpr std::size_t mostErrorBytes = 4096;
    const auto awaitReply = [&] {
        const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
        while (!m_reply.ends_with("\ndone\n")) {
            if (m_process->state() == QProcess::NotRunning || deadline.hasExpired() ||
                m_reply.size() > mostReplyBytes) {
                m_process.reset();
                return false;
            }
            m_progress(0);
            m_process->waitForReadyRead(pollMillis);
            m_reply += m_process->readAllStandardOutput().toStdString();
            m_errors += m_process->readAllStandardError().toStdString();
            m_errors.resize(std::min(m_errors.size(), mostErrorBytes));
        }
        m_isBusy = false;
        return true;
    };
    if (m_isBusy && !awaitReply()) {
        return std::nullopt;
    }
    m_reply.clear();
    m_isBusy = true;
    m_process->write(request.data(), std::ssize(request));
    if (!awaitReply()) {
        return std::nullopt;
    }
    std::vector<std::string> lines;
    for (std::size_t from = 0; from < m_reply.size(); from += lines.back().size() + 1) {
        lines.push_back(m_reply.substr(from, m_reply.find('\n', from) - from));
    }
    return lines;
}

} // namespace clew
