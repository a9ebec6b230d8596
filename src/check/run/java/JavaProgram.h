#pragma once

#include "check/run/Recording.h"
#include "check/run/java/JavaFile.h"
#include "maze/Error.h"

namespace clew {

/// Clew cannot judge this program, and that is not the student's fault. The message says why, in
/// whole sentences.
class NeedsReview : public Error {
public:
    using Error::Error;
};

/// What javac found out about a program and its "subject": the class that holds the maze. See
/// resources/java/clew/Facts.java.
struct JavaProgram {
    struct Parameter {
        std::string type;
        std::string name;
    };
    struct Method {
        std::string name; ///< "<init>" for a constructor.
        Statement statement;
        bool repeats = false;  ///< It has a loop, or calls itself.
        bool isCalled = false; ///< A main or the subject's constructor can reach it.
        std::vector<Parameter> parameters;
    };
    /// A boolean field of the maze's cells.
    struct Flag {
        std::string name;
        std::string getter; ///< A method that returns it, if there is one.
    };

    Sources sources;
    std::optional<Failure> compileFault;
    /// Why that error may not be the student's: an old JDK, or an unknown encoding.
    std::string doubt;
    bool hasGrid = false; ///< The subject has a two-dimensional array of objects.
    std::vector<Flag> flags;
    std::vector<Method> methods;      ///< The subject's methods.
    std::vector<std::string> mains;   ///< The classes whose main uses the subject.
    std::vector<std::string> answers; ///< Strings that it compares text with, so likely inputs.
    /// The calls of the subject's methods whose arguments are all constants.
    std::vector<Recording::Call> constantCalls;
    std::vector<std::string> extra; ///< The lines that a pass has added to the reply.

    /// The method with that name and the fewest parameters, or null.
    const Method* method(std::string_view name) const;
    /// The index of the flag with one of these names or getters, or -1.
    int flagNamed(std::initializer_list<std::string_view> names) const;
    /// A failure at the first line of a method.
    Failure blaming(std::string_view name, Failure failure) const;
};

/// From the JVM's reply to "compile". Throws NeedsReview if the program compiles, but not with
/// Clew's probes in it.
JavaProgram parseProgram(std::span<const std::string> lines, std::span<const JavaFile> files,
                         int jdkVersion);

} // namespace clew
