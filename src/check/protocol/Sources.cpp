#include "check/protocol/Sources.h"

#include "check/run/Locate.h"
#include "platform/FileNames.h"

#include <fstream>

namespace clew {
namespace {

/// Java gives a file's name without its folder, so look for the path in the command.
std::filesystem::path findSource(const Program& program, const std::string& name)
{
    std::filesystem::path named = pathFor(program, name);
    for (const std::string& word : program.words) {
        if (std::filesystem::path given = pathFor(program, word);
            given.filename() == named.filename() && name.find_first_of("/\\") == name.npos) {
            return given;
        }
    }
    return named;
}

std::vector<std::string> sourceLinesIn(const std::filesystem::path& path)
{
    constexpr std::uintmax_t mostBytes = 1 << 20;
    std::vector<std::string> lines;
    std::error_code noFile;
    if (std::filesystem::file_size(path, noFile) > mostBytes || noFile) {
        return lines;
    }
    std::ifstream file(path, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
        line.erase(line.find_last_not_of('\r') + 1);
        lines.push_back(line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line);
    }
    return lines;
}

} // namespace

void readSources(StudentRun& run, const Program& program)
{
    if (!run.sources) {
        return;
    }
    std::vector<SourceFile> files;
    for (const SourceFile& named : *run.sources) {
        const std::filesystem::path path = findSource(program, named.name).lexically_normal();
        const std::string inside =
            platform::pathText(path.lexically_relative(folderOf(program).lexically_normal()));
        files.push_back({inside.empty() || inside.starts_with("..") ? named.name : inside,
                         sourceLinesIn(path)});
        if (run.failure && run.failure->file == named.name) {
            run.failure->file = files.back().name;
        }
    }
    run.sources = std::make_shared<const std::vector<SourceFile>>(std::move(files));
}

} // namespace clew
