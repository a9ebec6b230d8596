#include "cli/arguments/OwnInput.h"

#include "formats/Formats.h"
#include "maze/Error.h"
#include "platform/FileNames.h"

#include <fmt/core.h>

#include <filesystem>

namespace clew::cli {
namespace {

bool areOneFile(const std::string& one, const std::string& other)
{
    std::error_code missing;
    return std::filesystem::is_regular_file(platform::nativePath(one), missing) &&
           std::filesystem::equivalent(platform::nativePath(one), platform::nativePath(other),
                                       missing);
}

} // namespace

void NamedFiles::add(const Option& option, const std::string& value)
{
    const std::string name = option.spellings().back();
    if (name == "--output" || name == "--answers" || name == "--gradescope" ||
        name == "--save-maze") {
        m_outputs.push_back(value);
    } else if (option.isPositional() || option.value.starts_with("FILE") ||
               option.value == "PATH") {
        m_inputs.push_back(value);
    }
    m_reformats = m_reformats || (name == "--format" && value != "clew");
}

void NamedFiles::addProgram(const ProgramWords& program)
{
    m_inputs.insert(m_inputs.end(), program.begin(), program.end());
}

void NamedFiles::refuseToOverwriteInput() const
{
    for (const std::string& output : m_outputs) {
        for (const std::string& input : m_inputs) {
            // A .clew file holds everything, so rewriting it as .clew loses nothing.
            const bool lossless =
                extensionOf(input) == ".clew" && extensionOf(output) == ".clew" && !m_reformats;
            if (output != "-" && !lossless &&
                areOneFile(input == "-" ? "/dev/stdin" : input, output)) {
                throw Error(fmt::format("{}: this is also the input, which would be lost; choose "
                                        "another name for the output",
                                        output));
            }
        }
    }
}

} // namespace clew::cli
