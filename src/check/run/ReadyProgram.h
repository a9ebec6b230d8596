#pragma once

#include "check/run/Process.h"

#include <memory>

class QTemporaryDir;

namespace clew {

/// A program that is about to be run many times. `java Solver.java` compiles its file each time it
/// is run, so here it is compiled once, into a temporary folder. Other commands are not changed.
class ReadyProgram {
public:
    /// Throws Error if the program cannot be started, and passes on Cancelled from `progress`.
    ReadyProgram(const Program& given, const Progress& progress);
    ~ReadyProgram();

    /// As the student typed it.
    const Program& given() const { return m_given; }
    const Program& program() const { return m_program; }
    /// If it does not compile: the first error, and all that the compiler said.
    const std::optional<Failure>& compileFault() const { return m_fault; }
    const std::string& compilerOutput() const { return m_compilerOutput; }

private:
    void compile(std::size_t sourceWord, const Progress& progress);

    Program m_given;
    Program m_program;
    std::unique_ptr<QTemporaryDir> m_classes;
    std::optional<Failure> m_fault;
    std::string m_compilerOutput;
};

} // namespace clew
