#include "check/labs/Submission.h"

#include "check/archive/Gather.h"
#include "platform/FileNames.h"
#include "text/Text.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <tuple>

namespace clew {
namespace {

/// Far more than anyone types. A line's number must also fit in the JVM's 20 bits.
constexpr std::uintmax_t mostSourceBytes = 1'000'000;
constexpr std::uintmax_t mostBytesOfSources = 64 * mostSourceBytes;

NoLab noLabHere()
{
    return NoLab("there is no lab here: the Swing lab has a MazeGridPanel.java, and the terminal "
                 "lab a MyMaze.java");
}

/// Only such files are worth parsing to find the lab.
const Course* courseMentionedIn(const JavaFile& file)
{
    const auto has = [&](std::string_view word) {
        return file.text.find(word) != std::string::npos;
    };
    for (const Course* course : {&swingCourse(), &terminalCourse()}) {
        if (has(course->className) ||
            (has(course->cellWord) && std::ranges::all_of(course->methods, has))) {
            return course;
        }
    }
    return nullptr;
}

bool declares(const JavaFile& file, std::string_view method)
{
    return std::ranges::count(file.outline->methods, method, &JavaOutline::Method::name) > 0;
}

/// MyMaze for MyMaze.java, and for a later copy of it such as MyMaze-2.java or "MyMaze (2).java".
std::string classNamedBy(const JavaFile& file)
{
    static const QRegularExpression ending(R"((-\d+| ?\(\d+\))*\.java$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(lastPartOf(file.name)).remove(ending).toStdString();
}

std::optional<Submission::Copy> labClassIn(const JavaFile& file)
{
    const JavaOutline& outline = *file.outline;
    for (const Course* course : {&swingCourse(), &terminalCourse()}) {
        // A file may be so broken that no class can be seen in it. The compiler will say how.
        if (std::ranges::count(outline.classes, course->className) > 0 ||
            (outline.classes.empty() && classNamedBy(file) == course->className)) {
            return Submission::Copy{course, &file, std::string(course->className)};
        }
    }
    for (const Course* course : {&swingCourse(), &terminalCourse()}) {
        if (outline.words.contains(course->cellWord) &&
            std::ranges::all_of(course->methods, [&](auto name) { return declares(file, name); })) {
            return Submission::Copy{course, &file,
                                    std::ranges::find(outline.methods, course->methods.front(),
                                                      &JavaOutline::Method::name)
                                        ->topClass};
        }
    }
    return std::nullopt;
}

std::string folderPartOf(const JavaFile& file)
{
    return file.name.substr(0, file.name.rfind('/') + 1);
}

std::string simpleNameOf(const Submission::Copy& copy)
{
    return copy.className.substr(copy.className.rfind('.') + 1);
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
                                        file ? "is over 1 MB, which is too large for a lab"
                                             : "cannot be read"));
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

Submission::Submission(const std::string& path, const Progress& progress)
{
    std::error_code missing;
    const auto place = platform::nativePath(path);
    if (std::filesystem::is_directory(place, missing)) {
        m_files = javaFilesIn(path, 100, "", progress);
    } else if (!std::filesystem::exists(place, missing)) {
        throw Error(fmt::format("{}: there is no such file or folder", shownName(path)));
    } else if (const std::string name = lastPartOf(path); isJavaName(name)) {
        m_named = shownName(name);
        m_files = javaFilesIn(platform::pathText(place.parent_path() / "."), 1, name, progress);
    }
    const auto first = std::ranges::find_if(m_files, [&](const JavaFile& file) {
        return (m_named.empty() || file.name == m_named) && courseMentionedIn(file) != nullptr;
    });
    if (first == m_files.end()) {
        throw noLabHere();
    }
    m_likeliest = courseMentionedIn(*first)->lab;
}

void Submission::outline(Jvm& jvm, const std::function<bool(const JavaFile&)>& isWanted)
{
    std::vector<JavaFile*> files;
    for (JavaFile& file : m_files) {
        if (!file.outline && isWanted(file)) {
            files.push_back(&file);
        }
    }
    jvm.outline(files);
}

std::vector<Submission::Copy> Submission::copies(Jvm& jvm)
{
    std::set<std::string> folders;
    for (const JavaFile& file : m_files) {
        if (courseMentionedIn(file) != nullptr) {
            folders.insert(folderPartOf(file));
        }
    }
    outline(jvm, [&](const JavaFile& file) { return folders.contains(folderPartOf(file)); });

    const auto given = std::ranges::find(m_files, m_named, &JavaFile::name);
    std::vector<Copy> all;
    for (const JavaFile& file : m_files) {
        auto copy = file.outline ? labClassIn(file) : std::nullopt;
        // If the user names a file that only starts the lab, take the lab that it mentions.
        if (!copy || (given != m_files.end() && &file != &*given &&
                      !given->outline->words.contains(copy->className))) {
            continue;
        }
        const bool isStarted = !startersOf(*copy).empty();
        for (const bool fact : {file.name == m_named, classNamedBy(file) == copy->className,
                                isStarted, copy->className == copy->course->className}) {
            copy->confidence = 2 * copy->confidence + (fact ? 1 : 0);
        }
        copy->className.insert(0, file.outline->package.empty() ? "" : file.outline->package + '.');
        all.push_back(*copy);
    }
    if (all.empty()) {
        throw noLabHere();
    }
    const auto rank = [](const Copy& copy) {
        int choices = 0;
        for (const JavaOutline::Method& method : copy.file->outline->methods) {
            choices += method.choices;
        }
        return std::tuple(-copy.confidence, -choices, std::ranges::count(copy.file->name, '/'));
    };
    std::ranges::stable_sort(all, {}, rank);
    std::set<std::string_view> texts;
    std::erase_if(all, [&](const Copy& copy) { return !texts.insert(copy.file->text).second; });
    return all;
}

std::vector<const JavaFile*> Submission::startersOf(const Copy& copy) const
{
    const std::string name = simpleNameOf(copy);
    const auto isBeside = [&](const JavaFile& file) {
        const auto imports = [&](const std::string& path) {
            return std::ranges::count(file.outline->imports, path) > 0;
        };
        const std::string& package = copy.file->outline->package;
        return file.outline && !labClassIn(file) &&
               (folderPartOf(file) == folderPartOf(*copy.file) ||
                imports(fmt::format("{}.{}", package, name)) || imports(package + ".*"));
    };
    // A main may make a window, which makes the lab.
    std::set<std::string> leads = {name};
    for (const JavaFile& file : m_files) {
        if (isBeside(file) && file.outline->words.contains(name)) {
            leads.insert(file.outline->classes.begin(), file.outline->classes.end());
        }
    }
    std::vector<const JavaFile*> starters;
    for (const JavaFile& file : m_files) {
        if (isBeside(file) && declares(file, "main") &&
            std::ranges::any_of(
                leads, [&](const std::string& one) { return file.outline->words.contains(one); })) {
            starters.push_back(&file);
        }
    }
    // The course's own main class, Maze, comes first.
    std::ranges::stable_sort(starters, {},
                             [](const JavaFile* file) { return classNamedBy(*file) != "Maze"; });
    return starters;
}

const JavaFile* Submission::fileFor(const std::string& name, const JavaFile& user, const Copy& copy,
                                    Reach reach) const
{
    const std::vector<std::string>& imported = user.outline->imports;
    const auto imports = [&](const std::string& path) {
        return std::ranges::any_of(imported, [&](const std::string& one) {
            return one == path || one.starts_with(path + '.');
        });
    };
    const bool importsByName = std::ranges::any_of(
        imported, [&](const std::string& one) { return one.ends_with('.' + name); });
    const std::string here = folderPartOf(*copy.file);
    const auto nearness = [&](const JavaFile& file) {
        const std::string there = folderPartOf(file);
        const auto shared = std::ranges::mismatch(here, there).in1 - here.begin();
        return std::tuple(here == there, shared, -std::ssize(there), classNamedBy(file) == name,
                          file.name.size(), file.name);
    };
    const JavaFile* best = nullptr;
    for (const JavaFile& file : m_files) {
        if (!file.outline || std::ranges::count(file.outline->classes, name) == 0) {
            continue;
        }
        const std::string& package = file.outline->package;
        const bool isInPackage = package == user.outline->package;
        const bool visible = imports(fmt::format("{}.{}", package, name)) ||
                             (!importsByName && (isInPackage || imports(package + ".*")));
        const bool isOtherCell =
            name == "Cell" && file.text.find(copy.course->cellWord) == std::string::npos;
        const bool doubtful = isOtherCell || hidesJavasOwn(name);
        const bool isInOtherFolder = folderPartOf(file) != here && isInPackage;
        const bool isLeftOut = reach == Reach::Cautious
                                   ? doubtful || (isInOtherFolder && mayBeCoursesClass(name))
                                   : doubtful && isInOtherFolder;
        if (visible && !isLeftOut && (best == nullptr || nearness(file) > nearness(*best))) {
            best = &file;
        }
    }
    return best;
}

std::vector<JavaFile> Submission::filesToCompile(const Copy& copy, Reach reach, Jvm& jvm)
{
    constexpr std::size_t mostFiles = 200;
    std::vector<JavaFile> files;
    std::set<std::string> settled = {simpleNameOf(copy)};
    const auto add = [&](const JavaFile& file) {
        files.push_back(file);
        settled.insert(file.outline->classes.begin(), file.outline->classes.end());
    };
    add(*copy.file);
    for (const JavaFile* starter :
         reach == Reach::WithMain ? startersOf(copy) : std::vector<const JavaFile*>()) {
        if (std::ranges::none_of(starter->outline->classes,
                                 [&](const auto& name) { return settled.contains(name); })) {
            add(*starter);
        }
    }
    for (std::size_t place = 0; place < std::min(files.size(), mostFiles); ++place) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list grows meanwhile.
        const JavaFile user = files[place];
        outline(jvm, [&](const JavaFile& file) {
            return user.outline->words.contains(classNamedBy(file));
        });
        for (const std::string& word : user.outline->words) {
            if (settled.contains(word)) {
                continue;
            }
            if (const JavaFile* own = fileFor(word, user, copy, reach)) {
                add(*own);
            } else if (const auto ours =
                           mayBeCoursesClass(word)
                               ? shippedJava(fmt::format("{}/{}.java", copy.course->name, word))
                               : std::nullopt) {
                const std::string& package = user.outline->package;
                JavaFile supplied(word + ".java (Clew's copy)",
                                  (package.empty() ? "" : "package " + package + "; ") + *ours);
                jvm.outline(std::array{&supplied});
                add(supplied);
            }
        }
    }
    return files;
}

} // namespace clew
