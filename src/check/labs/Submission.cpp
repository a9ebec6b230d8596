#include "check/labs/Submission.h"

#include "check/archive/Gather.h"
#include "check/labs/CheckLab.h"
#include "platform/FileNames.h"
#include "text/Text.h"

#include <QFile>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <tuple>

namespace clew {
namespace {

/// Far more than anyone types. A line's number must also fit in the observer's 20 bits.
constexpr std::uintmax_t mostSourceBytes = 1'000'000;
constexpr std::uintmax_t mostBytesOfSources = 64 * mostSourceBytes;

constexpr std::string_view swingClass = "MazeGridPanel";
constexpr std::string_view terminalClass = "MyMaze";

struct LabClass {
    Lab lab;
    std::string name;
};

std::optional<LabClass> labClassIn(const JavaFile& file)
{
    for (const std::string& name : file.classes()) {
        if (name == swingClass || name == terminalClass) {
            return LabClass{name == swingClass ? Lab::Swing : Lab::Terminal, name};
        }
    }
    if (const auto name = file.classWith("solveMaze")) {
        if (file.mentions("northWall") && file.mentions("JPanel")) {
            return LabClass{Lab::Swing, *name};
        }
        if (file.bodyOf("makeMaze") && file.bodyOf("printMaze") && file.mentions("getBottom")) {
            return LabClass{Lab::Terminal, *name};
        }
    }
    // So broken that no class can be seen in it. The compiler will say how.
    const std::string fileName = lastPartOf(file.name());
    for (const std::string_view name : {swingClass, terminalClass}) {
        if (fileName == std::string(name) + ".java" && file.mentions("solveMaze")) {
            return LabClass{name == swingClass ? Lab::Swing : Lab::Terminal, std::string(name)};
        }
    }
    return std::nullopt;
}

/// Whether solveMaze() is longer than either skeleton's, or has been cut down to a call.
bool hasOwnSolver(const JavaFile& file)
{
    constexpr std::size_t skeletonTokens = 80;
    const auto body = file.bodyOf("solveMaze").value_or(std::vector<std::string>());
    const auto has = [&](const char* word) { return std::ranges::count(body, word) > 0; };
    return body.size() > skeletonTokens || has("while") || has("for") ||
           (!body.empty() && !has("push"));
}

std::string folderPartOf(const std::string& name)
{
    return name.substr(0, name.rfind('/') + 1);
}

/// The 2 of MyMaze-2.java or "MyMaze (2).java", which came after the others.
int copyNumberOf(const JavaFile& file)
{
    const std::string name = lastPartOf(file.name());
    const std::size_t last = name.find_last_of("0123456789");
    const std::size_t first = name.find_last_not_of("0123456789", last) + 1;
    return last == name.npos ? 0 : literalIn(name.substr(first, last + 1 - first)).value_or(0);
}

bool isJavaName(const std::string& name)
{
    return lowered(name).ends_with(".java");
}

std::vector<JavaFile> javaFilesIn(const std::string& folder, int levels, const std::string& wanted,
                                  const Progress& progress)
{
    std::vector<std::string> names = listFolder(folder, levels);
    if (!wanted.empty() && std::ranges::find(names, wanted) == names.end()) {
        names.push_back(wanted);
    }
    std::vector<JavaFile> files;
    std::uintmax_t total = 0;
    for (const std::string& name : names) {
        progress(0);
        const auto path = platform::nativePath(folder) / platform::nativePath(name);
        std::error_code unreadable;
        const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
        if (unreadable || !isJavaName(name)) {
            continue;
        }
        std::ifstream file(path, std::ios::binary);
        if (size > mostSourceBytes || !file) {
            if (isLabSourceName(lastPartOf(name))) {
                throw Error(fmt::format("{} {}", shownName(name),
                                        file ? "is over 1 MB, which no lab is" : "cannot be read"));
            }
            continue;
        }
        total += size;
        if (total > mostBytesOfSources) {
            throw Error("there are over 64 MB of .java files here; give the lab's own folder");
        }
        std::string bytes(size, '\0');
        file.read(bytes.data(), std::ssize(bytes));
        files.emplace_back(shownName(name), bytes);
    }
    return files;
}

bool mayBeCoursesClass(std::string_view name)
{
    return name == "Cell" || name.ends_with("Gen");
}

bool hidesJavasOwn(std::string_view name)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"Stack",     "Queue",      "Deque",   "List",          "LinkedList",
         "ArrayList", "ArrayDeque", "Vector",  "PriorityQueue", "Set",
         "HashSet",   "Map",        "HashMap", "Arrays",        "Collections",
         "Random",    "Scanner",    "Color",   "Point",         "Timer",
         "Math",      "String",     "Integer", "Main",          "Maze"});
    return std::ranges::find(names, name) != names.end();
}

} // namespace

Submission::Submission(const std::string& path, const std::string& mainFile,
                       const Progress& progress)
{
    std::error_code missing;
    const auto place = platform::nativePath(path);
    const bool isFolder = std::filesystem::is_directory(place, missing);
    if (!isFolder && !std::filesystem::exists(place, missing)) {
        throw Error(fmt::format("{}: there is no such file or folder", shownName(path)));
    }
    const std::string named = isFolder ? mainFile : lastPartOf(path);
    if (isFolder) {
        m_files = javaFilesIn(path, 100, named, progress);
    } else if (isJavaName(named)) {
        m_files = javaFilesIn(platform::pathText(place.parent_path() / "."), 1, named, progress);
    }

    // A file that is named, but only starts the lab, stands for the lab that it mentions.
    const auto given = std::ranges::find(m_files, shownName(named), &JavaFile::name);
    std::optional<std::tuple<bool, bool, bool, std::ptrdiff_t, int, std::size_t>> best;
    for (std::size_t at = 0; at < m_files.size(); ++at) {
        const JavaFile& file = m_files[at];
        const auto found = labClassIn(file);
        if (!found || (!named.empty() && (given == m_files.end() ||
                                          (&file != &*given && !given->mentions(found->name))))) {
            continue;
        }
        const std::tuple rank = {file.name() == shownName(named),
                                 hasOwnSolver(file),
                                 found->name == swingClass || found->name == terminalClass,
                                 -std::ranges::count(file.name(), '/'),
                                 copyNumberOf(file),
                                 file.tokens().size()};
        if (!best || rank > *best) {
            best = rank;
            m_main = at;
            m_lab = found->lab;
            m_className = found->name;
        }
    }
    if (!best) {
        throw NoLab("there is no lab here: the Swing lab has a MazeGridPanel.java, and the "
                    "terminal lab a MyMaze.java");
    }
}

const JavaFile* Submission::fileFor(const std::string& name, const JavaFile& user,
                                    Reach reach) const
{
    const auto imports = [&](const std::string& path) {
        return std::ranges::any_of(user.imports(), [&](const std::string& one) {
            return one == path || one.starts_with(path + '.');
        });
    };
    const bool importsByName = std::ranges::any_of(
        user.imports(), [&](const std::string& one) { return one.ends_with('.' + name); });
    const auto nearness = [&](const JavaFile& file) {
        const std::string here = folderPartOf(main().name());
        const std::string there = folderPartOf(file.name());
        const auto shared = std::ranges::mismatch(here, there).in1 - here.begin();
        return std::tuple(here == there, shared, -std::ssize(there), copyNumberOf(file));
    };
    const JavaFile* best = nullptr;
    for (const JavaFile& file : m_files) {
        if (std::ranges::find(file.classes(), name) == file.classes().end()) {
            continue;
        }
        const bool visible = imports(file.package() + '.' + name) ||
                             (!importsByName &&
                              (file.package() == user.package() || imports(file.package() + ".*")));
        const bool isOtherCell =
            name == "Cell" && !file.mentions(m_lab == Lab::Swing ? "northWall" : "getRight");
        const bool isElsewhere = folderPartOf(file.name()) != folderPartOf(main().name());
        const bool doubtful = isOtherCell || hidesJavasOwn(name);
        const bool isStray = isElsewhere && file.package() == user.package();
        const bool isLeftOut = reach == Reach::Cautious
                                   ? doubtful || (isStray && mayBeCoursesClass(name))
                                   : doubtful && isStray;
        if (visible && !isLeftOut && (best == nullptr || nearness(file) > nearness(*best))) {
            best = &file;
        }
    }
    return best;
}

std::vector<JavaFile> Submission::filesToCompile(Reach reach) const
{
    constexpr std::size_t mostFiles = 200;
    std::vector<JavaFile> files = {main()};
    std::set<std::string> settled(main().classes().begin(), main().classes().end());
    std::set<std::string> known;
    for (const JavaFile& file : m_files) {
        known.insert(file.classes().begin(), file.classes().end());
    }
    for (std::size_t place = 0; place < std::min(files.size(), mostFiles); ++place) {
        const JavaFile user = files[place];
        for (const std::string& word : std::set(user.tokens().begin(), user.tokens().end())) {
            const bool mayBeClass = mayBeCoursesClass(word) || known.contains(word);
            if (!mayBeClass || settled.contains(word)) {
                continue;
            }
            if (const JavaFile* own = fileFor(word, user, reach)) {
                files.push_back(*own);
            } else if (const auto ours =
                           shippedJava(fmt::format("{}/{}.java", nameOf(m_lab), word))) {
                const std::string& package = user.package();
                files.emplace_back(word + ".java (Clew's copy)",
                                   (package.empty() ? "" : "package " + package + "; ") + *ours);
            } else {
                continue;
            }
            settled.insert(files.back().classes().begin(), files.back().classes().end());
        }
    }
    return files;
}

std::vector<CallArguments> Submission::calls(std::string_view callee) const
{
    std::vector<const JavaFile*> beside = {&main()};
    for (const bool sameFolder : {true, false}) {
        for (const JavaFile& file : m_files) {
            if (sameFolder == (folderPartOf(file.name()) == folderPartOf(main().name())) &&
                !labClassIn(file)) {
                beside.push_back(&file);
            }
        }
        if (auto found = callsOf(callee, beside); !found.empty()) {
            return found;
        }
    }
    return {};
}

std::optional<std::string> shippedJava(const std::string& name)
{
    QFile file(QString::fromStdString(":/java/" + name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? std::optional(file.readAll().toStdString())
               : std::nullopt;
}

} // namespace clew
